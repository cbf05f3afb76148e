# `make recordings` plays every script here and stores its reports beside it, for the unit tests to
# compare with. Run it only when play is meant to change, and read the difference.

.PHONY: recordings

recordings:
	@packaging/need-packages build
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/sandcade
	@for script in tests/scripts/*.script; do \
	    config=$${script%.script}.conf; [ -e $$config ] || config=/dev/null; \
	    $(BUILD)/sandcade simulate --config $$config $$script >$${script%.script}.expected || exit; \
	done
