#include "games/games.h"
#include "games/sandtris/sandtris.h"
#include "games/wizard/wizard.h"

const GameKind *const games[] = {
    &sandtris_classic, &sandtris_speeding, &sandtris_versus,
    &sand_wizard,      &sandtris_timed,    &sandtris_sprint,
};

const int game_count = COUNT_OF(games);
static_assert(COUNT_OF(games) <= MAX_GAMES);
