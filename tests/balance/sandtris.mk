# `make balance-sandtris` prints how long the bots last, as docs/sandtris.md gives it.

.PHONY: balance-sandtris

balance-sandtris:
	@packaging/need-packages build
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/tests/balance/balance_sandtris
	@$(BUILD)/tests/balance/balance_sandtris

$(BUILD)/tests/balance/balance_sandtris: $(BUILD)/obj/tests/balance/balance_sandtris.o $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)
