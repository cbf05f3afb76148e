# `make test-metrics` has Debian's Prometheus scrape two cabinets' books, and add them up.

.PHONY: test-metrics

test-metrics:
	@packaging/need-packages build chroot
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/sandcade
	@tests/metrics/check-metrics $(BUILD)/sandcade
