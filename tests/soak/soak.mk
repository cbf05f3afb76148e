# `make soak` runs a week of random visitors, and an hour of them under the sanitizers.

.PHONY: soak run-soak

soak:
	@packaging/need-packages test
	@$(MAKE) $(IN_PARALLEL) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' HOURS=1 DRAW_EVERY=5 run-soak
	@$(MAKE) $(IN_PARALLEL) HOURS=168 DRAW_EVERY=97 run-soak

run-soak: $(BUILD)/tests/soak/soak
	$< $(HOURS) $(DRAW_EVERY)

$(BUILD)/tests/soak/soak: $(BUILD)/obj/tests/soak/soak.o $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)
