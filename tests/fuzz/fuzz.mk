# Every tests/fuzz/fuzz_NAME.c is one libFuzzer target. `make fuzz` runs each in turn for
# FUZZ_SECONDS; `ONLY=fuzz_config` picks one. What they learn, and any input that fails, is kept
# under build/fuzz.

FUZZ_SECONDS  ?= 600
FUZZ_FLAGS    := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZ_NAMES    := $(patsubst tests/fuzz/fuzz_%.c,%,$(call chosen,$(wildcard tests/fuzz/fuzz_*.c)))

# Where a target finds its first inputs, beside tests/fuzz/seeds/NAME.
FUZZ_SEEDS_config := config
FUZZ_SEEDS_script := tests/scripts
FUZZ_SEEDS_state  := $(wildcard tests/fixtures/state-v*)

# A game lasts as many ticks as its input has bytes, and libFuzzer would keep to short ones.
FUZZ_OPTIONS_recording := -len_control=0 -max_len=2048

IN_FUZZ_BUILD = BUILD=$(BUILD)/fuzz CC=clang-22 CFLAGS='$(FUZZ_FLAGS)'

.PHONY: fuzz

fuzz:
	@packaging/need-packages fuzz
	@$(MAKE) $(IN_PARALLEL) $(IN_FUZZ_BUILD) $(FUZZ_NAMES:%=$(BUILD)/fuzz/fuzz_%)
	@$(MAKE) -s -j1 $(IN_FUZZ_BUILD) $(FUZZ_NAMES:%=run-fuzz_%)

run-fuzz_%: $(BUILD)/fuzz_%
	@mkdir -p $(BUILD)/corpus/$*
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -print_final_stats=1 -artifact_prefix=$<- \
	    $(FUZZ_OPTIONS_$*) $(BUILD)/corpus/$* $(FUZZ_SEEDS_$*) $(wildcard tests/fuzz/seeds/$*)

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(SUPPORT) $(ARCHIVE)
	$(LINK) -fsanitize=fuzzer $(shell $(PKG_CONFIG) --libs cmocka)
