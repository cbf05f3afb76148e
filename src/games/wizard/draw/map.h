/* The map is the whole field in small, for a portrait picture that shows only half of it. */
#pragma once

#include "games/wizard/draw/view.h"

/* The view's canvas is the whole picture, and `box` is half as wide as the field. */
void wizard_map_draw(const View *view, Rect box);
