# Every tests/bench/bench_*.c is one program that prints a line a case. `make bench ONLY=wizard`
# runs those whose path contains that word. The other files here are shared between them.

BENCH_SOURCES  := $(call find_files,tests/bench,bench_*.c)
BENCH_SHARED   := $(filter-out $(BENCH_SOURCES),$(call find_files,tests/bench,*.c))
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(call chosen,$(BENCH_SOURCES)))

.PHONY: bench run-benchmarks

# The package's own compiler flags, for a second make.
AS_PACKAGED = BUILD=$(BUILD)/packaged $(shell $(MAKE) -s --no-print-directory \
    -f packaging/debian/rules --eval 'flags: ; @dpkg-buildflags --export=cmdline' flags)

bench:
	@packaging/need-packages bench
	@$(MAKE) $(IN_PARALLEL) $(AS_PACKAGED) run-benchmarks

run-benchmarks: $(BENCH_PROGRAMS) | $(BUILD)/sandcade
	@for program in $^; do SANDCADE=$(BUILD)/sandcade $$program || exit; done

$(BUILD)/tests/bench/%: $(BUILD)/obj/tests/bench/%.o $(call objects_of,$(BENCH_SHARED)) $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)

$(BUILD)/obj/tests/bench/bench_scale.o: INCLUDES += $(call system_includes,sdl2)
$(BUILD)/tests/bench/bench_scale: LDLIBS += $(shell $(PKG_CONFIG) --libs sdl2)
