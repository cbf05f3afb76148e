/* Draws a piece as the bevelled block that it is until it lands. */
#pragma once

#include "games/sandtris/piece.h"
#include "gfx/canvas.h"

/* `at` is the block's top left corner. */
void sandtris_block_draw(Canvas canvas, Point at, Piece piece, bool patterns);
