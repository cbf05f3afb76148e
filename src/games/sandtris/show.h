/* How a contest answers in picture and sound. Nothing here decides play. */
#pragma once

#include "games/sandtris/contest.h"
#include "games/sandtris/hints.h"
#include "gfx/particles.h"

constexpr int SHAKE_TICKS = 8;
constexpr int CLEAR_FLASH_TICKS = 7; /* the rest of a clear is its dissolving */
constexpr int CLEAR_FRINGE = 14;     /* the width of the ragged edge that it dissolves along */
constexpr int LEVEL_BANNER_TICKS = 80;
constexpr int TIMER_WARNING_SECONDS = 3;
constexpr int WARNING_DANGER = 70;
constexpr int SKY_CHANGE_TICKS = 32;

typedef struct {
    Particles particles; /* placed in grains */
    Hints hints;
    int shake_ticks;
    int level, level_ticks; /* the level last announced, and how long its banner has left */
    int notice_row;         /* the middle of captions and banners, clear of the sand's surface */
    int line;               /* these three glide after the real ones */
    int surface;
    uint32_t score;
    int move_quiet_ticks;
} WellShow;

typedef struct {
    uint32_t tick;
    WellShow wells[MAX_PLAYERS];
    int sky; /* in ticks of change: each SKY_CHANGE_TICKS is the next time of day */
} Show;

void show_start(Show *show, const Contest *contest);
void show_tick(Show *show, const Contest *contest, const WellEvents events[MAX_PLAYERS],
               Cues *cues);

/* The column that a clear has dissolved up to; negative while it flashes. */
static inline int show_clear_front(const Well *well)
{
    int ticks = CLEAR_TICKS - CLEAR_FLASH_TICKS;
    return (ticks - well->clear_ticks_left) * (HEAP_WIDTH + CLEAR_FRINGE) / (ticks - 1);
}

/* The row down to which a lost well has turned to stone. */
static inline int show_stone_front(const Contest *contest)
{
    int ticks = contest->phase == PHASE_ENDING ? contest->phase_ticks : ENDING_TICKS;
    return ticks * (HEAP_HEIGHT + 20) / PETRIFY_TICKS;
}
