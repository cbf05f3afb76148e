/* One player's field and its rules: pieces, clears, chains, levels and the line. */
#pragma once

#include "games/sandtris/aiming.h"
#include "games/sandtris/bonus.h"
#include "games/sandtris/falling.h"
#include "games/sandtris/pace.h"

constexpr int NEXT_PIECE_TICKS = 30;
constexpr int EARLY_DROP_TICKS = 10; /* a drop this long before its piece appears still counts */
constexpr int CHECK_TICKS = 15;
constexpr int CLEAR_LEAST_GRAINS = 100;
constexpr int CLEAR_TICKS = 24;
constexpr int CLEAR_GREY_DEPTH = 4; /* how far a clear eats into grey sand */
constexpr int MAX_CHAIN = 10;
constexpr int CHAIN_PIECES = 3;
constexpr int CHAIN_TICKS = 5 * TICKS_PER_SECOND;
constexpr int OVERFLOW_TICKS = 3 * TICKS_PER_SECOND / 2;
constexpr int DRAIN_TICKS = 3 * TICKS_PER_SECOND;
constexpr int UNATTENDED_TICKS = 30 * TICKS_PER_SECOND; /* with no input; then pieces hurry */
constexpr int UNATTENDED_TIMER_TICKS = 10;
constexpr int DROP_SPEED = 6; /* grains a tick */

/* What happened in one tick. */
typedef struct {
    bool moved, dropped, landed;
    bool topped_out;
    int cleared_grains; /* of a clear that began, without grey */
    uint32_t points;    /* for those grains, without bonuses */
    ClearFacts clear;
    int poured_grains; /* grey, from the other side */
} WellEvents;

typedef struct {
    SandtrisMode mode;
    Difficulty difficulty;
    bool drop_timer;
    bool lesson;
    uint32_t seed;
} WellSetup;

typedef struct {
    SandtrisMode mode;
    Difficulty difficulty;
    bool drop_timer;

    GrainGrid sand;
    Rng sand_rng;
    Aiming aiming;
    FallingPiece falling;
    int last_hand_drop;   /* the count of pieces dealt when the player last dropped one */
    int early_drop_ticks; /* how much longer a drop that found no piece is kept */

    int check_ticks;
    Region clearing;
    int clear_ticks_left; /* play pauses while there are any */
    int clears;
    int blocks_since_clear;
    unsigned cascade_colours; /* bit n: colour n has cleared since the last landing */
    int chain;                /* the last clear's multiplier, or 0 once that has lapsed */
    int chain_left;           /* pieces where they wait at the top, and otherwise ticks */
    uint32_t score;

    int overflow_ticks;
    int drain_ticks_left; /* the floor is open, and play pauses, while there are any */
    bool lost;
} Well;

void sandtris_well_start(Well *well, WellSetup setup);
WellEvents sandtris_well_tick(Well *well, const PlayerInput *input);
/* Lets a clear finish and the sand settle or drain, after play has stopped. */
void sandtris_well_settle(Well *well);
/* Removes the piece and opens the floor. Unless the well is lost, play resumes once it is empty. */
void sandtris_well_drain(Well *well);
Hash sandtris_well_hash(const Well *well, Hash hash);

static inline int well_level(const Well *well)
{
    return 1 + well->clears / CLEARS_PER_LEVEL;
}

static inline Pace well_pace(const Well *well)
{
    return sandtris_pace_at(well->mode, well->difficulty, well_level(well),
                            well->falling.dealer.dealt);
}

/* The lesson lasts until the first clear, or until other colours have had time to bury it. */
static inline bool well_in_lesson(const Well *well)
{
    return well->falling.dealer.lesson && !well->clears &&
           well->blocks_since_clear < 2 * LESSON_PIECES;
}

static inline bool well_is_steerable(const Well *well)
{
    return well->falling.state == PIECE_OFFERED ||
           (well->falling.state == PIECE_DROPPED && !mode_piece_waits(well->mode));
}

static inline int well_chain_length(const Well *well)
{
    return mode_piece_waits(well->mode) ? CHAIN_PIECES + 1 : CHAIN_TICKS;
}

/* Gives half the width of the hole in the floor. */
static inline int well_trapdoor(const Well *well)
{
    return well->drain_ticks_left ? min_int(DRAIN_TICKS - well->drain_ticks_left, GRID_WIDTH / 2)
                                  : 0;
}

/* Gives how long the piece may wait in all, or 0 if no timer is running. */
int sandtris_well_timer_ticks(const Well *well);

/* Gives 0 while the sand is well below the line, rising to 100 when it is there. */
int sandtris_well_danger(const Well *well);
