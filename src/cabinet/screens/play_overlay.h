/* What the cabinet draws over a game: the countdown, the safe start and the quit button. */
#pragma once

#include "cabinet/screens/screen.h"

/* How long each figure of the countdown shows. */
constexpr int COUNT_TICKS = 28;
constexpr int QUIT_HOLD_TICKS = 3 * TICKS_PER_SECOND / 2;

Rect play_overlay_quit_button(Size canvas);
/* Whether one of the safe start's last few seconds begins on this tick. */
bool play_overlay_counts_down(const Visit *visit);

void play_overlay_draw(const ScreenView *view, Canvas canvas, int quit_ticks);
void play_overlay_draw_countdown(Canvas canvas, int ticks);
