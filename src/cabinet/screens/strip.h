/* The line along the bottom of the screen: what to do next, and the credits. */
#pragma once

#include "cabinet/cabinet.h"

enum { STRIP_HEIGHT = 10, COIN_GLOW_TICKS = 2 * TICKS_PER_SECOND };

/* `caption` and `prompt` may be NULL. */
void strip_draw(const Cabinet *cabinet, Canvas canvas, const char *caption, const char *prompt);
