# `make test-run` tries `make run` under Xvfb, and with no display. It also tests the gamepads.

GAMEPAD_TEST := $(BUILD)/tests/window/test_gamepads

.PHONY: test-run

test-run:
	@packaging/need-packages desktop
	@packaging/need-packages test
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/sandcade $(BUILD)/sandcade-window $(GAMEPAD_TEST)
	@$(GAMEPAD_TEST)
	@MAKE='$(MAKE) -s' xvfb-run --auto-servernum tests/window/check-run $(BUILD)

$(BUILD)/obj/tests/window/%.o: INCLUDES += $(call system_includes,sdl2)

$(GAMEPAD_TEST): $(call objects_of,tests/window/test_gamepads.c src/window/gamepads.c) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK) $(shell $(PKG_CONFIG) --libs sdl2 cmocka)
