/* A running game, as the cabinet holds it. */
#pragma once

#include "games/wizard/effects.h"
#include "games/wizard/safe_start.h"

typedef struct {
    World world;
    SafeStart safe;
    Effects effects;
    Checkpoints checkpoints;
} WizardState;
