/* The desert at dusk that lies behind the menus. All of it drifts, so nothing burns in. */
#pragma once

#include "gfx/canvas.h"

void backdrop_draw(Canvas canvas, uint64_t tick);

/* The backdrop can be drawn in two parts, so that something can fall behind the dunes. */
void backdrop_draw_sky(Canvas canvas, uint64_t tick);
void backdrop_draw_dunes(Canvas canvas, uint64_t tick);

/* Draws only a dark sky with stars, for a screen whose own pictures must stand out. */
void backdrop_draw_night(Canvas canvas, uint64_t tick);
