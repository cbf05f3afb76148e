/* The change between screens: dark sand buries one and drains off the next. */
#pragma once

#include "gfx/canvas.h"

constexpr int CURTAIN_TICKS = 18;

/* For a screen that has shown for `ticks`, and will end at `lifetime` unless that is 0. */
void curtain_draw(Canvas canvas, uint32_t ticks, uint32_t lifetime);
