# `make mutants` puts one-line faults into the rules and the store, one at a time, and lists those
# that the unit tests miss. SEED picks other faults, MUTANTS sets how many each subject gets, and
# ONLY=word keeps to the subjects so named.

SEED    ?= 1
MUTANTS ?= 32

IN_MUTANTS_BUILD = BUILD=$(BUILD)/mutants CFLAGS=-O2

.PHONY: mutants unit-programs run-mutants

mutants:
	@packaging/need-packages mutants
	@$(MAKE) $(IN_PARALLEL) $(IN_MUTANTS_BUILD) ONLY= unit-programs
	@$(MAKE) -s $(IN_MUTANTS_BUILD) run-mutants

unit-programs: $(call objects_of,$(call find_files,tests/unit,test_*.c)) $(SUPPORT) $(ARCHIVE)

run-mutants:
	@python3 -B tests/mutants/mutants.py --seed $(SEED) --each $(MUTANTS) --only '$(ONLY)' \
	    --build $(BUILD) --compile '$(COMPILE)' --link '$(CC)' \
	    --libraries '$(SUPPORT) $(ARCHIVE) $(LDLIBS) $(shell $(PKG_CONFIG) --libs cmocka)'
