/* Draws a top ten, as a whole page on a menu canvas. */
#pragma once

#include "cabinet/screens/screen.h"

/* The rows arrive as `ticks` rises. The row at `own_place` is picked out, unless that is -1. */
void score_board_draw(const ScreenView *view, Canvas canvas, Board board, TableId id, int own_place,
                      uint32_t ticks);
