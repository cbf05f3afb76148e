/* Rewards are the points for skill, which are added to those for distance, and their multiplier. */
#pragma once

#include "games/wizard/world.h"

/* These two are never multiplied. */
constexpr int NEAR_MISS_POINTS = 50;
constexpr int FINALE_POINTS = 1000;

constexpr int BURY_POINTS = 10;
constexpr int CATCH_POINTS = 20;

/* The multiplier rises by one each time that the streak grows by this much. */
constexpr int STREAK_PER_LEVEL = 4;
constexpr int TOP_MULTIPLIER = 5;
/* An obstacle adds to the streak if no more than this was poured since the one before. */
constexpr int THRIFTY_CELLS = 600;

static inline int world_multiplier(const World *world)
{
    return 1 + world->streak / STREAK_PER_LEVEL;
}

/* Pays for the gems that the wizard touches, the obstacles that he has passed, and a finale. */
void wizard_rewards_collect(World *world);
void wizard_rewards_break_streak(World *world);
