# `make test-cross` builds the four Pi packages, installs each in its own release and plays it under
# qemu-user. The unit tests run on the objects of Debian 13's two. Last comes a first Pi's build.

CROSS_CHECKS := $(PI_SYSTEMS:%=test-cross-%)

.PHONY: test-cross $(CROSS_CHECKS)

test-cross: $(CROSS_CHECKS)
	@packaging/in-chroot --scratch trixie tests/cross/check-first-pi $(call package_for,trixie-armhf)

$(CROSS_CHECKS): test-cross-%:
	@$(call build_deb,$*,$(if $(filter trixie-%,$*),--check))
	@packaging/in-chroot --scratch $(call release_of,$*) tests/cross/install-and-play \
	    $(call package_for,$*)
