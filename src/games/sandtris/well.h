/* One player's field and its rules: pieces, clears, chains, levels and the line. */
#pragma once

#include "games/sandtris/aiming.h"
#include "games/sandtris/falling.h"
#include "games/sandtris/pace.h"

constexpr int NEXT_PIECE_TICKS = 30;
constexpr int CHECK_TICKS = 15;
constexpr int CLEAR_LEAST_GRAINS = 100;
constexpr int CLEAR_TICKS = 24;
constexpr int CLEAR_GREY_DEPTH = 4; /* how far a clear eats into grey sand */
constexpr int MAX_CHAIN = 10;
constexpr int CHAIN_PIECES = 3;
constexpr int CHAIN_TICKS = 5 * TICKS_PER_SECOND;
constexpr int OVERFLOW_TICKS = 3 * TICKS_PER_SECOND / 2;
constexpr int ABANDONED_TICKS = 30 * TICKS_PER_SECOND;
constexpr int ABANDONED_TIMER_TICKS = TICKS_PER_SECOND / 2;
constexpr int DROP_SPEED = 6; /* grains a tick */

/* Sandtris Classic's option, as an index in GameSetup.options. */
constexpr int OPTION_DROP_TIMER = 0;

/* What happened in one tick. */
typedef struct {
    bool moved, dropped, landed;
    int cleared_grains; /* of a clear that began, without grey */
    uint32_t points;
    int poured_grains; /* grey, from the other side */
} WellEvents;

typedef struct {
    SandtrisMode mode;
    Difficulty difficulty;
    bool drop_timer;

    GrainGrid sand;
    Rng sand_rng;
    Aiming aiming;
    FallingPiece falling;

    int check_ticks;
    Region clearing;
    int clear_ticks_left; /* play pauses while there are any */
    int clears;
    int chain;      /* the last clear's multiplier, or 0 once that has lapsed */
    int chain_left; /* pieces in Classic, and otherwise ticks */
    uint32_t score;

    int overflow_ticks;
    bool lost;
} Well;

void sandtris_well_start(Well *well, SandtrisMode mode, const GameSetup *setup);
WellEvents sandtris_well_tick(Well *well, const PlayerInput *input);
Hash sandtris_well_hash(const Well *well, Hash hash);

static inline int well_level(const Well *well)
{
    return 1 + well->clears / CLEARS_PER_LEVEL;
}

static inline Pace well_pace(const Well *well)
{
    return sandtris_pace_at(well->mode, well->difficulty, well_level(well));
}

static inline bool well_is_steerable(const Well *well)
{
    return well->falling.state == PIECE_OFFERED ||
           (well->falling.state == PIECE_DROPPED && well->mode != MODE_CLASSIC);
}

static inline int well_chain_length(const Well *well)
{
    return well->mode == MODE_CLASSIC ? CHAIN_PIECES + 1 : CHAIN_TICKS;
}

/* Gives how long the piece may wait in all, or 0 if no timer is running. */
int sandtris_well_timer_ticks(const Well *well);

/* Gives 0 while the sand is well below the line, rising to 100 when it is there. */
int sandtris_well_danger(const Well *well);
