/* Fireworks of coloured sand, for a record. */
#pragma once

#include "gfx/canvas.h"

void confetti_draw(Canvas canvas, uint32_t ticks);
