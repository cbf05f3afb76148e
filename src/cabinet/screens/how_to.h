/* The card that explains a game, with the controls that this cabinet really has. */
#pragma once

#include "cabinet/cabinet.h"

/* On a menu canvas. */
void how_to_draw(const Cabinet *cabinet, Canvas canvas, int game);

/* A game's live demo in a frame. */
void demo_card_draw(const Cabinet *cabinet, Canvas canvas, Rect card, int game, Colour edge);
