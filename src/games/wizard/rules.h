/* The rules move the world on by a tick. While time is slowed, only the brushes act on each. */
#pragma once

#include "games/wizard/world.h"

void wizard_rules_tick(World *world, const PlayerInput inputs[MAX_PLAYERS]);
