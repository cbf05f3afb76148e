/* How hard each mode presses at each level and difficulty: the figures that balance the game. */
#pragma once

#include "games/game.h"

typedef enum : uint8_t { MODE_CLASSIC, MODE_SPEEDING, MODE_VERSUS, MODE_COUNT } SandtrisMode;

constexpr int CLEARS_PER_LEVEL = 3;

typedef struct {
    int timer_ticks;       /* how long a piece waits in Classic */
    Fixed fall_speed;      /* grains a tick, in the other modes */
    int line;              /* sand must not rest above this row */
    int fifth_colour_from; /* pieces */
} Pace;

/* Levels run from 1. */
Pace sandtris_pace_at(SandtrisMode mode, Difficulty difficulty, int level);
