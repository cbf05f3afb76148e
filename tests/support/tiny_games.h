/*
 * Games of a few lines each, for tests of the cabinet that should not depend on real games' rules.
 * A test that defines `games` and `game_count` itself is linked with those, and not
 * src/games/table.c.
 */
#pragma once

#include "games/games.h"

/* Press A as many times as its option says. Least time wins, and it gives up after 20 seconds. */
extern const GameKind tiny_race;
/*
 * In both of these A scores 100, each second scores 1, and B ends the game, as does a minute
 * passing. Two players compete in the duel, and share one score in the team game.
 */
extern const GameKind tiny_duel, tiny_team;

#define TABLE_OF_GAMES(...)                                                                        \
    const GameKind *const games[] = {__VA_ARGS__};                                                 \
    const int game_count = COUNT_OF(games)
