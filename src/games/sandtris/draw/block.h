/* Draws a piece as the bevelled block that it is until it lands. */
#pragma once

#include "games/sandtris/piece.h"
#include "gfx/canvas.h"

/* `at` is its top left corner. */
void block_draw(Canvas canvas, Point at, Piece piece, bool patterns);
