/* A player's game: its how-to card, a countdown, and the game itself. */
#pragma once

#include "cabinet/cabinet.h"

/* GAME OVER is shown over the same picture. */
Size play_screen_canvas_size(const Cabinet *cabinet);
void play_screen_draw_game(const Cabinet *cabinet, Canvas canvas);
