/* A Source by its evdev name: "KEY_UP", "BTN_TRIGGER", "ABS_X-" or "REL_Y+@device-id". */
#pragma once

#include "cabinet/panel.h"

/* Any letter case will do, and "" is SOURCE_NONE. A code with no name is written "KEY_0x12c". */
bool binding_parse(const char *text, Source *source);
void binding_spell(const Source *source, char *text, size_t size);
