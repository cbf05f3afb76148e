# Every tests/bench/bench_*.c is one program that prints a line a case. `make bench ONLY=wizard`
# runs those whose path contains that word. The other files here are shared between them.

BENCH_SOURCES  := $(call find_files,tests/bench,bench_*.c)
BENCH_SHARED   := $(filter-out $(BENCH_SOURCES),$(wildcard tests/bench/*.c))
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(call chosen,$(BENCH_SOURCES)))

.PHONY: bench run-benchmarks

# The package's own compiler flags, for a second make.
AS_PACKAGED = BUILD=$(BUILD)/packaged $(shell $(MAKE) -s --no-print-directory \
    -f packaging/debian/rules --eval 'flags: ; @dpkg-buildflags --export=cmdline' flags)

bench:
	@packaging/need-packages bench
	@$(MAKE) $(IN_PARALLEL) $(AS_PACKAGED) run-benchmarks

# The frame benchmark also times the first release, 0.1.0, built from the history with these flags.
RELEASED_COMMIT := 1215263
RELEASED        := $(BUILD)/released

run-benchmarks: $(BENCH_PROGRAMS) | $(BUILD)/sandcade $(if $(findstring frame,$(BENCH_PROGRAMS)),$(RELEASED)/time_scene)
	@for program in $^; do \
	    SANDCADE=$(BUILD)/sandcade RELEASED=$(RELEASED)/time_scene $$program || exit; done

$(RELEASED)/build/libsandcade.a:
	@mkdir -p $(RELEASED)
	git archive $(RELEASED_COMMIT) | tar -x -C $(RELEASED)
	$(MAKE) -C $(RELEASED) BUILD=build CC='$(CC)' WARNINGS=-w build/libsandcade.a

$(RELEASED)/time_scene: tests/bench/tools/time_scene.c tests/bench/scenes.c $(RELEASED)/build/libsandcade.a
	$(CC) $(LANGUAGE) -I$(RELEASED)/src -iquote $(RELEASED)/tests -Itests $(CPPFLAGS) $(CFLAGS) \
	    $(LDFLAGS) -o $@ $(addprefix $(RELEASED)/tests/,support/rig.c bench/timing.c bench/cold_screen.c) \
	    $^ $(LDLIBS)

$(BUILD)/tests/bench/%: $(BUILD)/obj/tests/bench/%.o $(call objects_of,$(BENCH_SHARED)) $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)

$(BUILD)/obj/tests/bench/bench_scale.o: INCLUDES += $(call system_includes,sdl2 pixman-1)
$(BUILD)/tests/bench/bench_scale: LDLIBS += $(shell $(PKG_CONFIG) --libs sdl2 pixman-1) -lyuv
