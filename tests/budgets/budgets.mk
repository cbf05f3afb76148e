# `make budgets` holds the program, built as the package builds it, to its budgets for size, memory,
# idling and instructions. These are counts, so unlike timings they hold on a busy machine.
# ONLY=word keeps to the groups and scenes so named.
# `make budgets-arm64` checks the Pi's own build for its size, and for vector code in hot loops.

.PHONY: budgets budgets-arm64

budgets:
	@packaging/need-packages profile
	@$(MAKE) $(IN_PARALLEL) $(AS_PACKAGED) all
	@python3 -B tests/budgets/native.py $(BUILD)/packaged/sandcade '$(ONLY)'

budgets-arm64: deb-trixie-arm64
	@python3 -B tests/budgets/arm64.py build/deb/trixie-arm64/source
