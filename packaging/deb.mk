# `make deb` builds the package for this machine, and `make pi-debs` the four for Raspberry Pi OS.

PI_SYSTEMS := trixie-arm64 trixie-armhf bookworm-arm64 bookworm-armhf

release_of      = $(word 1,$(subst -, ,$(1)))
architecture_of = $(word 2,$(subst -, ,$(1)))
# build_deb SYSTEM,OPTION: the command that builds for a system such as trixie-arm64.
build_deb = packaging/in-chroot $(call release_of,$(1)) packaging/build-deb $(2) $(call architecture_of,$(1))
# package_for SYSTEM: the shell's words for the package that was last built for it.
package_for = "$$(ls -t build/sandcade_*$(subst -,_,$(1)).deb | head -n 1)"
# make_in_stage SYSTEM,TARGET: makes one more target where that system's package was built.
make_in_stage = packaging/in-chroot $(call release_of,$(1)) dpkg-architecture \
    --host-arch $(call architecture_of,$(1)) --command sh -c 'make -s -C build/deb/$(1)/source \
    CC=$$DEB_HOST_GNU_TYPE-gcc PKG_CONFIG=$$DEB_HOST_GNU_TYPE-pkg-config $(2)'

.PHONY: deb pi-debs

deb:
	@packaging/need-packages deb
	@packaging/build-deb

pi-debs: $(PI_SYSTEMS:%=deb-%)

deb-%:
	@$(call build_deb,$*)
