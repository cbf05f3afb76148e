/* Sandtris players who have no plan. None of them sees the bot's planner. */
#pragma once

#include "games/sandtris/feedback.h"
#include "support/whole_game.h"

typedef enum { HAND_STICK, HAND_BALL, HAND_FINGER, HAND_KINDS } HandKind;

constexpr int FOLLOWER_LEAST_LAG = 18;
constexpr int FOLLOWER_MOST_LAG = 36;

/*
 * The follower aims at the lesson's arrow, and afterwards at the end of a patch of the block's own
 * colour. It sees each 18 to 36 ticks late, misses by up to five grains, and is as late to drop.
 */
typedef struct {
    HandKind hand;
    Rng rng;
    int seen[FOLLOWER_MOST_LAG + 1]; /* where the screen said to aim, by tick; -1 with no block */
    int ticks;
    int lag, miss;
    int steady_ticks; /* for which the block has been near enough */
    int finger_x;
    uint8_t held;
} Follower;

Follower follower_start(HandKind hand, uint32_t seed);
PlayerInput follower_think(void *player, const Game *game);

/* These never look at the game. Each takes its own count of ticks, which starts at 0. */
/* Drops a block at the left wall and then at the right, one every second and a half. */
PlayerInput wall_to_wall_think(void *ticks, const Game *game);
/* Wanders from side to side, and never drops a block. */
PlayerInput never_drop_think(void *ticks, const Game *game);

/* Gives the setup that a cabinet with its default settings gives. */
GameSetup sandtris_test_setup(uint32_t seed);

static inline const SandtrisState *sandtris_state_of(const Game *game)
{
    return (const SandtrisState *)game->state;
}
