/* The change between screens: dark sand buries one and drains off the next. */
#pragma once

#include "gfx/canvas.h"

constexpr int TRANSITION_TICKS = 18;

/* Draws over a screen that has shown for `ticks`, and will end at `lifetime` unless that is 0. */
void transition_draw(Canvas canvas, uint32_t ticks, uint32_t lifetime);
