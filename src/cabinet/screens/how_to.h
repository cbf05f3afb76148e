/* The card that explains a game, with the controls that this cabinet really has. */
#pragma once

#include "cabinet/screens/screen.h"

/* Draws the card as a whole page, on a menu canvas. */
void how_to_draw(const ScreenView *view, Canvas canvas, int game);

/* Draws the small moving picture of a game's demo. */
void demo_preview_draw(const ScreenView *view, Canvas canvas, Rect place, int game);
