/* The temple gate that frames a field. */
#pragma once

#include "games/sandtris/draw/view.h"

/*
 * The lintel bears the title, or an ornament if that is nullptr. In Versus it bears a name and a
 * score instead, and in Timed and Sprint the clock.
 */
void sandtris_gate_draw(const WellView *view, Canvas canvas, Rect field, const char *title);

/* Fills the rectangle with plain masonry of the gate's stone. */
void sandtris_gate_draw_wall(Canvas canvas, Rect rect);
