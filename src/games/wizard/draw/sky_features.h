/* This draws what a place has in its sky alone: twisters, an aurora, smoke, islands, fireworks. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_sky_features_draw(const View *view);
