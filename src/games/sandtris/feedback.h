/* The particles, captions and sounds that follow a match's events. Nothing here decides play. */
#pragma once

#include "games/sandtris/advice.h"
#include "games/sandtris/hints.h"
#include "gfx/particles.h"

constexpr int SHAKE_TICKS = 8;
constexpr int CLEAR_FLASH_TICKS = 7; /* the rest of a clear is its dissolving */
constexpr int CLEAR_FRINGE = 14;     /* the width of the ragged edge that it dissolves along */
constexpr int LEVEL_BANNER_TICKS = 80;
constexpr int TIMER_WARNING_SECONDS = 3;
constexpr int WARNING_DANGER = 70;
constexpr int BONUS_BANNER_TICKS = 100;
constexpr int BONUS_LINE_TICKS = 12; /* from one bonus appearing to the next */
constexpr int CLOCK_WARNING_SECONDS = 10;
constexpr int SKY_CHANGE_TICKS = 32;
constexpr int SKIES_A_PLACE = 2; /* the scenery and the music change with every second sky */

typedef struct {
    Particles particles;     /* placed in grains */
    Hints hints, next_hints; /* the second is being built, a colour a tick */
    Guide guide;
    ShortText missing; /* what the sand lacked when the well last drained */
    bool penalised;    /* that cost time */
    ClearFacts clear;  /* the last one */
    int bonus_ticks;   /* how long the list of its bonuses has left */
    int shake_ticks;
    int level, level_ticks; /* the level last announced, and how long its banner has left */
    int notice_row;         /* the middle of captions and banners, clear of the sand's surface */
    int line;               /* these three glide after the real ones */
    int surface;
    uint32_t score;
    int move_quiet_ticks;
} WellFeedback;

typedef struct {
    uint32_t tick;
    WellFeedback wells[MAX_PLAYERS];
    PlayHistory histories[MAX_PLAYERS];
    ShortText tip;
    int sky; /* in ticks of change: each SKY_CHANGE_TICKS is the next time of day */
} Feedback;

/* A running game, as the cabinet holds it. */
typedef struct {
    Match match;
    Feedback feedback;
} SandtrisState;

void sandtris_feedback_start(Feedback *feedback, const Match *match);
void sandtris_feedback_tick(Feedback *feedback, const Match *match,
                            const WellEvents events[MAX_PLAYERS], Cues *cues);

/* Counts the changes of place so far. Each comes half way through a change of sky. */
static inline int feedback_places_passed(const Feedback *feedback)
{
    return (feedback->sky + SKY_CHANGE_TICKS / 2) / (SKIES_A_PLACE * SKY_CHANGE_TICKS);
}

/* Gives the column that a clear has dissolved up to, which is negative while it flashes. */
static inline int feedback_clear_front(const Well *well)
{
    int ticks = CLEAR_TICKS - CLEAR_FLASH_TICKS;
    return (ticks - well->clear_ticks_left) * (GRID_WIDTH + CLEAR_FRINGE) / (ticks - 1);
}

/* Gives the row down to which a lost well has turned to stone. */
static inline int feedback_stone_front(const Match *match)
{
    int ticks = match->phase == PHASE_ENDING ? match->phase_ticks : ENDING_TICKS;
    return ticks * (GRID_HEIGHT + 20) / PETRIFY_TICKS;
}
