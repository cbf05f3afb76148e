/* Sand Wizard: conjure sand to keep a walking wizard alive. */
#pragma once

#include "games/game.h"

extern const GameKind sand_wizard;
