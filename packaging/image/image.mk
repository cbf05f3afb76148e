# `make image` makes the card for a Raspberry Pi, and `make release` gathers all that is published.
# XZ_OPT=-0 packs the card quickly.

VERSION     = $(shell sed -n 's/.*SANDCADE_VERSION "\(.*\)"/\1/p' src/base/version.h)
CARD        = build/sandcade_$(VERSION)_arm64
CARD_STAGE := build/deb/trixie-arm64/source

.PHONY: image release

image: deb-trixie-arm64
	@packaging/need-packages image
	@$(call make_in_stage,trixie-arm64,build/gpio-buttons)
	@packaging/image/build-card $(call package_for,trixie-arm64) $(CARD_STAGE)/build/gpio-buttons $(CARD)

release: image pi-debs
	@rm -rf build/release
	@mkdir build/release
	@cp $(CARD).img.xz $(CARD)_update.zip \
	    $(foreach system,$(PI_SYSTEMS),$(call package_for,$(system))) build/release
	@cd build/release && sha256sum sandcade_* >SHA256SUMS && ls -l

$(BUILD)/gpio-buttons: $(call objects_of,packaging/image/gpio_buttons.c)
	$(LINK)
