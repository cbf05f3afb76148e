/* The line along the bottom of the screen: what to do next, and the credits. */
#pragma once

#include "cabinet/screens/screen.h"

constexpr int STATUS_BAR_HEIGHT = 10;

/* `caption` and `prompt` may be nullptr. */
void status_bar_draw(const ScreenView *view, Canvas canvas, const char *caption,
                     const char *prompt);
