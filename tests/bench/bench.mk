# Every tests/bench/bench_*.c is one program that prints a line a case. `make bench ONLY=wizard`
# runs those whose path contains that word. The other files here are shared between them.

BENCH_SOURCES  := $(call find_files,tests/bench,bench_*.c)
BENCH_SHARED   := $(filter-out $(BENCH_SOURCES),$(call find_files,tests/bench,*.c))
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(call chosen,$(BENCH_SOURCES)))

.PHONY: bench run-benchmarks

# At the package's own compiler flags.
bench:
	@$(MAKE) -s -j$(shell nproc) BUILD=$(BUILD)/packaged run-benchmarks \
	    $(shell DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --export=cmdline)

run-benchmarks: $(BENCH_PROGRAMS)
	@for program in $^; do $$program || exit; done

$(BUILD)/tests/bench/%: $(BUILD)/obj/tests/bench/%.o $(call objects_of,$(BENCH_SHARED)) $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)
