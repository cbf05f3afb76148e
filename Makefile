# `make` builds build/sandcade. README.md and docs/testing.md list the other targets.

BUILD      ?= build
PKG_CONFIG ?= pkg-config
CFLAGS     ?= -O2 -g
LIBRARIES  := libdrm libevdev alsa libconfig libsystemd libudev libpng

# packaging/compiler says which compilers will do. A wrong one stops only a target that compiles.
COMPILER := $(shell packaging/compiler find $(if $(filter default,$(origin CC)),,$(CC)))
CC       := $(or $(COMPILER),$(CC))
define WRONG_COMPILER
Sandcade needs GCC 16, and `$(CC)` is older or missing.
On Debian, `make compiler` unpacks GCC 16 into ~/.cache/sandcade, and `make` then finds it there.
Elsewhere, install GCC 16 and run `make CC=gcc-16`
endef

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
OBJECTS := $(call objects_of,$(SOURCES))
# Tests link from the archive, so that one can put a part of its own in place of the program's.
ARCHIVE := $(BUILD)/libsandcade.a
SUPPORT := $(BUILD)/libsupport.a

.PHONY: all compiler clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/sandcade

# Linked from every object, not from the archive, so that two globals of one name are an error.
$(BUILD)/sandcade: $(call objects_of,src/cli/main.c) $(OBJECTS)
	$(LINK)

$(ARCHIVE): $(OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c
	$(if $(COMPILER),,$(error $(WRONG_COMPILER)))
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

compiler:
	@packaging/need-packages build

clean:
	rm -rf $(BUILD)

include $(call find_files,src tests $(wildcard packaging),*.mk)
-include $(if $(wildcard $(BUILD)/obj),$(call find_files,$(BUILD)/obj,*.d))
