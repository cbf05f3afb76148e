# `make balance` prints how long the bots last, as each game's page gives it. ONLY=word keeps to the
# games with that word in their name.

.PHONY: balance

balance:
	@packaging/need-packages build
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/tests/balance/balance
	@$(BUILD)/tests/balance/balance $(ONLY)

$(BUILD)/tests/balance/balance: $(BUILD)/obj/tests/balance/balance.o $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)
