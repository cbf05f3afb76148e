/* A player's game: its how-to card, a countdown, and the game itself. */
#pragma once

#include "cabinet/screens/screen.h"

/* GAME OVER is shown over the same picture. */
Size play_screen_canvas_size(const void *, const ScreenView *view);
void play_screen_draw_game(const ScreenView *view, Canvas canvas);

extern const Screen play_screen;
