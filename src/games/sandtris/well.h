/* One player's field and its rules: pieces, clears, chains, levels and the line. */
#pragma once

#include "games/sandtris/helm.h"
#include "games/sandtris/pace.h"
#include "games/sandtris/piece.h"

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

typedef enum {
    PIECE_ABSENT,
    PIECE_OFFERED, /* waiting at the top in Classic, and otherwise falling by itself */
    PIECE_DROPPED,
} PieceState;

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

    Heap heap;
    Rng sand_rng;
    Dealer dealer;
    Helm helm;
    int aim; /* the column under the middle of the piece, or of the one to come */

    Piece piece, next;
    PieceState state;
    int state_ticks;
    int piece_x;
    Fixed piece_y;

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

void well_start(Well *well, SandtrisMode mode, const GameSetup *setup);
WellEvents well_tick(Well *well, const PlayerInput *input);
Hash well_hash(const Well *well, Hash hash);

static inline int well_level(const Well *well)
{
    return 1 + well->clears / CLEARS_PER_LEVEL;
}

static inline Pace well_pace(const Well *well)
{
    return pace_at(well->mode, well->difficulty, well_level(well));
}

static inline Point well_piece_at(const Well *well)
{
    return (Point){well->piece_x, fixed_floor(well->piece_y)};
}

static inline bool well_is_steerable(const Well *well)
{
    return well->state == PIECE_OFFERED ||
           (well->state == PIECE_DROPPED && well->mode != MODE_CLASSIC);
}

static inline int well_chain_length(const Well *well)
{
    return well->mode == MODE_CLASSIC ? CHAIN_PIECES + 1 : CHAIN_TICKS;
}

/* How long this piece may wait in all, or 0 if no timer is running. */
int well_timer_ticks(const Well *well);

/* From 0, while the sand is well below the line, to 100 when it is there. */
int well_danger(const Well *well);
