# `make` builds build/sandcade. README.md and docs/testing.md list the other targets.

BUILD      ?= build
PKG_CONFIG ?= pkg-config
CFLAGS     ?= -O2 -g
LIBRARIES  := libdrm libevdev alsa libconfig libsystemd libudev libpng

# Fused multiply-add would make the synthesiser's output differ between processors.
LANGUAGE  = -std=gnu23 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -pthread -ffp-contract=off
WARNINGS  = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla $(WERROR)
INCLUDES  = -Isrc $(call system_includes,$(LIBRARIES))
LDLIBS    = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm -pthread
COMPILE   = $(CC) $(LANGUAGE) $(WARNINGS) $(INCLUDES) -ftree-vectorize -MMD -MP $(CPPFLAGS) $(CFLAGS)
LINK      = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

find_files = $(sort $(shell find $(1) -name '$(2)'))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
chosen     = $(strip $(foreach file,$(1),$(if $(findstring $(or $(ONLY),/),$(file)),$(file))))

system_includes = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(1)))

# For a target that installs its packages and then does its work in a second make.
IN_PARALLEL = -s --no-print-directory -j$(shell nproc) -Otarget

SOURCES := $(filter-out src/cli/main.c src/window/%,$(call find_files,src,*.c))
ARCHIVE := $(BUILD)/libsandcade.a
SUPPORT := $(BUILD)/libsupport.a

.PHONY: all clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/sandcade

$(BUILD)/sandcade: $(call objects_of,src/cli/main.c) $(ARCHIVE)
	$(LINK)

$(ARCHIVE): $(call objects_of,$(SOURCES))
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

clean:
	rm -rf $(BUILD)

include $(call find_files,src tests $(wildcard packaging),*.mk)
-include $(if $(wildcard $(BUILD)/obj),$(call find_files,$(BUILD)/obj,*.d))
