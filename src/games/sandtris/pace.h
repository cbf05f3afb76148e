/* The modes, and how hard each presses at each level and difficulty. */
#pragma once

#include "games/game.h"

typedef enum : uint8_t {
    MODE_CLASSIC,
    MODE_SPEEDING,
    MODE_VERSUS,
    MODE_TIMED,
    MODE_SPRINT,
    MODE_COUNT,
} SandtrisMode;

constexpr int CLEARS_PER_LEVEL = 3;
constexpr Fixed FASTEST_FALL = 3 * FIXED_ONE;

typedef struct {
    int timer_ticks;       /* how long a piece waits, in the modes where it does */
    Fixed fall_speed;      /* grains a tick, in the other modes */
    int line;              /* sand must not rest above this row */
    int fifth_colour_from; /* the number of pieces after which a fifth colour is dealt */
} Pace;

/* Tells whether a piece waits at the top and then falls straight, as in Classic. */
static inline bool mode_piece_waits(SandtrisMode mode)
{
    return mode != MODE_SPEEDING && mode != MODE_VERSUS;
}

/* Levels run from 1. `pieces` counts those dealt so far. */
Pace sandtris_pace_at(SandtrisMode mode, Difficulty difficulty, int level, int pieces);
