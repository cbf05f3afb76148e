# `make balance` prints the figures that each game's page gives. balance_lengths covers every game,
# and each other program here covers one. ONLY=word keeps to the games with that word in their name.

BALANCE_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(sort tests/balance/balance_lengths.c \
    $(call chosen,$(wildcard tests/balance/balance_*.c))))

.PHONY: balance

balance:
	@packaging/need-packages test
	@$(MAKE) $(IN_PARALLEL) $(BALANCE_PROGRAMS)
	@for program in $(BALANCE_PROGRAMS); do $$program $(ONLY) || exit; echo; done

$(BUILD)/tests/balance/%: $(BUILD)/obj/tests/balance/%.o $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)
