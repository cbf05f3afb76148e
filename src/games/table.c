#include "games/games.h"
#include "games/sandtris/sandtris.h"
#include "games/wizard/wizard.h"

const GameKind *const games[GAME_COUNT] = {
    &sandtris_classic,
    &sandtris_speeding,
    &sandtris_versus,
    &sand_wizard,
};
