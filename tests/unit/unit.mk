# Every tests/unit/**/test_*.c is one cmocka program. `make test ONLY=wizard` runs those whose
# path contains that word.

SANITIZE      := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
UNIT_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(call chosen,$(call find_files,tests/unit,test_*.c)))

.PHONY: test run-unit-tests

test:
	@packaging/need-packages test
	@$(MAKE) $(IN_PARALLEL) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' run-unit-tests

run-unit-tests: $(UNIT_PROGRAMS:=.run)

%.run: %
	$(EMULATOR) $<

$(BUILD)/obj/tests/%.o: INCLUDES += -Itests
$(BUILD)/obj/tests/%.o: WARNINGS = -Wall -Wextra -Wno-unused-parameter

# The trial link fails if two helpers have one name, which an archive would hide.
$(SUPPORT): $(call objects_of,$(call find_files,tests/support,*.c))
	@$(CC) -r -o $@ $^
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/tests/unit/%: $(BUILD)/obj/tests/unit/%.o $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK) $(shell $(PKG_CONFIG) --libs cmocka)
