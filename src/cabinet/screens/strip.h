/* The line along the bottom of the screen: what to do next, and the credits. */
#pragma once

#include "cabinet/cabinet.h"

constexpr int STRIP_HEIGHT = 10;
constexpr int COIN_GLOW_TICKS = 2 * TICKS_PER_SECOND;

/* `caption` and `prompt` may be nullptr. */
void strip_draw(const Cabinet *cabinet, Canvas canvas, const char *caption, const char *prompt);
