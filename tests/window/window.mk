# `make test-run` tries `make run` under Xvfb, and with no display.

.PHONY: test-run

test-run:
	@packaging/need-packages desktop
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/sandcade $(BUILD)/sandcade-window
	@MAKE='$(MAKE) -s' xvfb-run --auto-servernum tests/window/check-run $(BUILD)
