/* A top ten, drawn. */
#pragma once

#include "cabinet/cabinet.h"

/* On a menu canvas. Rows arrive as `ticks` rises. `own_place` is picked out, unless it is -1. */
void score_board_draw(const Cabinet *cabinet, Canvas canvas, TableId id, int own_place,
                      uint32_t ticks);

/* "1ST", "2ND" and so on, from place 0. */
const char *place_name(int place);
