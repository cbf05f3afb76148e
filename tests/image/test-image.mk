# `make test-image` boots the card that `make image` wrote. ONLY=word keeps to the cases so named.

.PHONY: test-image run-image-cases

test-image: image
	@$(MAKE) --no-print-directory run-image-cases

run-image-cases:
	@packaging/need-packages test-image
	@/usr/bin/python3 -B -m pytest tests/image --card=$(CARD) --evidence=build/image \
	    --package=$(call package_for,trixie-arm64) $(if $(ONLY),-k '$(ONLY)')
