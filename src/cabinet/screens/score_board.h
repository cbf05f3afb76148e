/* A top ten, drawn. */
#pragma once

#include "cabinet/screens/screen.h"

/* On a menu canvas. Rows arrive as `ticks` rises. `own_place` is picked out, unless it is -1. */
void score_board_draw(const ScreenView *view, Canvas canvas, TableId id, int own_place,
                      uint32_t ticks);

/* "1ST", "2ND" and so on, from place 0. */
const char *place_name(int place);
