/* Draws the inside of a well, on a canvas of exactly the heap's size. */
#pragma once

#include "games/sandtris/draw/view.h"

/* The shade, the sand and the line. For a cropped view, the piece is shown no higher than `top`. */
void field_draw(const WellView *view, Canvas field, int top);

/* By itself, so that it can go over any banner. */
void field_draw_piece(const WellView *view, Canvas field, int top);

/* Lights the rim of each group that touches a wall, and marks where two of them nearly meet. */
void field_draw_hints(const WellView *view, Canvas field);
