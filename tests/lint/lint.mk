# `make lint` checks what has changed since it last passed; ONLY=word keeps to paths with that word.

LAYERS      := base sand gfx synth games cabinet os parse store platform cli window
CORE_LAYERS := base sand gfx synth games cabinet

LINT_FOLDERS = src tests packaging systemd .ci
LINT_C       = $(call chosen,$(call find_files,src tests packaging,*.[ch]))
LINT_SHELL   = $(call chosen,$(shell grep -rlIE '^.(!/.*\b(ba)?sh$$| shellcheck shell=)' $(LINT_FOLDERS)))
LINT_PYTHON  = $(call chosen,$(call find_files,$(LINT_FOLDERS),*.py))
CORE_SOURCES = $(filter $(CORE_LAYERS:%=src/%/%),$(SOURCES))

stamps = $(patsubst %,$(BUILD)/stamps/%.$(1),$(2))
STAMP  = mkdir -p $(@D) && touch $@

# Without PIE, constant tables of pointers land in read-only data, where lint-core expects them.
LINT_CFLAGS = -O2 -Werror -fno-pie -fno-stack-protector -U_FORTIFY_SOURCE $(LINT_WARNINGS)
LINT_WARNINGS = -Wcast-qual -Wduplicated-branches -Wduplicated-cond -Wformat=2 \
    -Wflex-array-member-not-at-end -Wlogical-op -Wmissing-variable-declarations \
    -Wshift-overflow=2 -Wundef -Wuse-after-free=3 -Wwrite-strings
TIDY_FLAGS  = $(LANGUAGE) $(INCLUDES) -Itests $(call system_includes,sdl2 pixman-1)

.PHONY: lint run-lint lint-layers lint-core lint-scripts

lint:
	@packaging/need-packages lint
	@$(MAKE) $(IN_PARALLEL) -k BUILD=$(BUILD)/lint CFLAGS='$(LINT_CFLAGS)' run-lint
	@echo 'lint: clean'

run-lint: lint-layers lint-scripts $(call stamps,format,$(LINT_C)) \
          $(call objects_of,$(filter src/%.c packaging/%.c,$(LINT_C))) $(if $(ONLY),,lint-core) \
          $(call stamps,tidy,$(filter %.c,$(LINT_C))) \
          $(call stamps,analyzer,$(filter src/store/%.c src/platform/%.c,$(LINT_C)))

$(BUILD)/stamps/%.format: % .clang-format
	clang-format-22 --dry-run --Werror $<
	@$(STAMP)

# Without carets, clang does not count aloud the warnings that it hid in system headers.
$(BUILD)/stamps/%.tidy: % .clang-tidy
	clang-tidy-22 --quiet $< -- $(TIDY_FLAGS) -fno-caret-diagnostics
	@mkdir -p $(dir $(BUILD)/obj/$<)
	@$(CC) $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(BUILD)/obj/$<.tidy.d $<
	@$(STAMP)

# GCC's analyzer follows descriptors and memory, which is where these two layers can go wrong. It
# runs again whenever the object does.
$(BUILD)/stamps/%.c.analyzer: %.c $(BUILD)/obj/%.o
	$(CC) $(LANGUAGE) $(INCLUDES) -fanalyzer -Werror -S -o /dev/null $<
	@$(STAMP)

lint-layers:
	tests/lint/check-layers '$(LAYERS)' $(filter src/%,$(LINT_C))
	tests/lint/check-circles $(filter src/%,$(LINT_C))

lint-core: $(call objects_of,$(CORE_SOURCES))
	tests/lint/check-core $^

lint-scripts:
	$(if $(LINT_SHELL),shellcheck --external-sources $(LINT_SHELL))
	$(if $(LINT_PYTHON),flake8 --max-line-length 100 $(LINT_PYTHON))
	$(if $(filter-out tests/%,$(LINT_PYTHON)),mypy --strict --cache-dir $(BUILD)/mypy \
	    $(filter-out tests/%,$(LINT_PYTHON)))
