/*
 * On free play, a game that its player has left would hold the screen, and the next visitor would
 * inherit it. So the cabinet asks whether anyone is there, and then goes back to attract mode. A
 * game that was paid for is never taken away.
 */
#pragma once

#include "cabinet/screens/screen.h"

/* Call before the tick of any screen. It keeps the visit's idle time. */
void walk_away_count(ScreenContext *context);
/* Whether the question has gone unanswered, so that this is the visit's last tick. */
bool walk_away_is_due(const Visit *visit);
/* Draws the question over the screen, while it is being asked. */
void walk_away_draw(const ScreenView *view, Canvas canvas);
