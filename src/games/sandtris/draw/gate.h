/* The temple gate that frames a field. */
#pragma once

#include "games/sandtris/draw/view.h"

/* The lintel bears the title, an ornament if that is nullptr, or in Versus a name and score. */
void gate_draw(const WellView *view, Canvas canvas, Rect field, const char *title);

/* Plain masonry of the same stone. */
void gate_draw_wall(Canvas canvas, Rect rect);
