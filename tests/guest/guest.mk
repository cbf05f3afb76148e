# `make test-cabinet` installs the package in a QEMU guest and runs tests/guest/test_*.py on it.
# ONLY=word keeps to the files and cases so named. GUEST=trixie-arm64 or bookworm-amd64 changes it.

GUEST ?= trixie-amd64

GUEST_RELEASE      = $(call release_of,$(GUEST))
GUEST_ARCHITECTURE = $(call architecture_of,$(GUEST))
GUEST_STAGE        = build/deb/$(GUEST)/source
GUEST_TOOLS       := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/guest/tools/*.c))

# Debian's own Python is the one that has Debian's pytest.
run_guest_cases = image=$$(tests/guest/build-image $(GUEST_RELEASE) $(GUEST_ARCHITECTURE)) && \
    /usr/bin/python3 -B -m pytest tests/guest --image="$$image" --evidence=build/guest \
    --package=$(call package_for,$(GUEST)) \
    --tools=$(GUEST_STAGE)/build/tests/guest/tools $(if $(ONLY),-k '$(ONLY)')

.PHONY: test-cabinet test-cabinet-slow test-power-cuts guest-package guest-tools

test-cabinet: guest-package
	@$(run_guest_cases) -m 'not slow'

test-cabinet-slow: guest-package
	@$(run_guest_cases) -m slow

test-power-cuts:
	@$(MAKE) --no-print-directory test-cabinet-slow ONLY=power_cuts

guest-package: deb-$(GUEST)
	@packaging/need-packages guest$(if $(filter arm64,$(GUEST_ARCHITECTURE)),-arm64)
	@$(call make_in_stage,$(GUEST),guest-tools)

guest-tools: $(GUEST_TOOLS)

$(BUILD)/tests/guest/tools/%: $(BUILD)/obj/tests/guest/tools/%.o $(SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK)
