# `make test-cross` runs the unit tests on the arm64 and armhf packages' own objects, under
# qemu-user, and then has all three architectures play the same scripts.

.PHONY: test-cross

test-cross: deb-trixie-amd64
	@$(call build_deb,trixie-arm64,--check)
	@$(call build_deb,trixie-armhf,--check)
	@packaging/in-chroot trixie tests/cross/compare-scripts
