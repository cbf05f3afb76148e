/* The sky: its gradient, stars, clouds and birds, and the face that watches. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_sky_draw(const View *view, Point moon);
