/* Draws the inside of a well, on a canvas of exactly the grid's size. */
#pragma once

#include "games/sandtris/draw/view.h"

/* Draws the shade, sand and line. A cropped view shows the piece no higher than row `top`. */
void sandtris_field_draw(const WellView *view, Canvas field, int top);

/* The piece is drawn separately, so that it can go over any banner. */
void sandtris_field_draw_piece(const WellView *view, Canvas field, int top);

/* Lights the rim of each group that touches a wall, and marks where two of them nearly meet. */
void sandtris_field_draw_hints(const WellView *view, Canvas field);
