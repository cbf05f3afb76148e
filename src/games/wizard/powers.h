/* What the power-ups do. */
#pragma once

#include "games/wizard/world.h"

constexpr int REFILL_CELLS = 3000;
constexpr int BURST_CELLS = 2000;

/* Gives the wizard the power-up that he is touching, if any. */
void wizard_powers_collect(World *world);
