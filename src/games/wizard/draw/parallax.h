/* Draws the landmarks and three ranges of dunes behind the field, and what stands on them. */
#pragma once

#include "games/wizard/draw/view.h"

typedef enum { LAYER_LANDMARKS, LAYER_FAR, LAYER_MIDDLE, LAYER_NEAR, LAYER_COUNT } Layer;

/* Returns how far a layer has moved when the field has moved `distance`. */
int wizard_parallax_shift(Layer layer, int distance);

/* Paints from the skyline down to the course's rock. */
void wizard_parallax_draw(const View *view);
