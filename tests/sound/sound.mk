# `make test-sound` plays every song through, and every effect, and measures them.

.PHONY: test-sound

test-sound:
	@packaging/need-packages test
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/tests/sound/measure.run

$(BUILD)/tests/sound/measure: $(call objects_of,tests/sound/measure.c) $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK) $(shell $(PKG_CONFIG) --libs cmocka)
