/* The sky: its gradient, stars, clouds and birds, and the face that watches. */
#pragma once

#include "games/wizard/draw/view.h"

/* Dunes hide the sky from this row of the field down. */
constexpr int HORIZON_ROW = 146;

void wizard_sky_draw(const View *view, Point moon, int moon_scale);
