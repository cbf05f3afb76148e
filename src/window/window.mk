# build/sandcade-window is the SDL2 preview. `make run` chooses between it, the cabinet and the bots.

.PHONY: run

run:
	@MAKE='$(MAKE) $(IN_PARALLEL)' packaging/run $(BUILD)

$(BUILD)/obj/src/window/%.o: INCLUDES += $(call system_includes,sdl2)

$(BUILD)/sandcade-window: $(call objects_of,$(call find_files,src/window,*.c)) $(ARCHIVE)
	$(LINK) $(shell $(PKG_CONFIG) --libs sdl2)
