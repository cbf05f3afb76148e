/* A running game, as the cabinet holds it. */
#pragma once

#include "games/wizard/effects.h"

typedef struct {
    World world;
    Effects effects;
} WizardState;
