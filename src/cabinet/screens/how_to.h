/* The card that explains a game, with the controls that this cabinet really has. */
#pragma once

#include "cabinet/screens/screen.h"

/* On a menu canvas. */
void how_to_draw(const ScreenView *view, Canvas canvas, int game);

/* The heart of a game's live demo. */
void demo_preview_draw(const ScreenView *view, Canvas canvas, Rect place, int game);
