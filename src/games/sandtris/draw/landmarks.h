/* What stands on the horizon in each place: pyramids, mesas, temples, lighthouses or palaces. */
#pragma once

#include "games/sandtris/draw/sky.h"

/* `haze` is a blend amount, which fades a distant landmark into the sky. */
void sandtris_landmark_draw(const Desert *desert, int middle, int height, int haze);
