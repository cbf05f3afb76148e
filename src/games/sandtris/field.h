/* Draws the inside of a well, on a canvas of exactly the heap's size. */
#pragma once

#include "games/sandtris/view.h"

/* The shade, the line, the sand and the piece. For a cropped view, the piece stays below `top`. */
void field_draw(const WellView *view, Canvas field, int top);

/* Lights the rim of each group that touches a wall, and marks where two of them nearly meet. */
void field_draw_hints(const WellView *view, Canvas field);

/* Bevelled, with its top left corner at `at`. */
void field_draw_piece(Canvas canvas, Point at, Piece piece, bool patterns);
