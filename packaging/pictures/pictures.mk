# `make pictures` has the bots play, and remakes everything in docs/pictures.

.PHONY: pictures

pictures:
	@packaging/need-packages pictures
	@$(MAKE) $(IN_PARALLEL) $(BUILD)/sandcade
	@packaging/pictures/take-pictures $(BUILD)/sandcade docs/pictures
