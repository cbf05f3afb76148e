# `make budgets` holds the program, built as the package builds it, to its budgets for size, memory,
# idling and instructions. These are counts, so unlike timings they hold on a busy machine.
# ONLY=word keeps to the groups and scenes so named.
# `make budgets-arm64` counts the instructions of the Pi's own build over whole games, and checks
# its size and that its hot loops are vector code. Both take SEED and PLAY_SECONDS.

.PHONY: budgets budgets-arm64

budgets:
	@packaging/need-packages profile
	@$(MAKE) $(IN_PARALLEL) $(AS_PACKAGED) all
	@python3 -B tests/budgets/native.py $(BUILD)/packaged/sandcade '$(ONLY)'

COUNTER := $(BUILD)/count_instructions.so

budgets-arm64: deb-bookworm-arm64 $(BUILD)/sandcade
	@packaging/in-chroot bookworm gcc -std=gnu23 -O2 -shared -fPIC -o $(COUNTER) \
	    tests/budgets/count_instructions.c
	@python3 -B tests/budgets/arm64.py build/deb/bookworm-arm64/source $(COUNTER) \
	    $(BUILD)/sandcade '$(ONLY)'
