/* The operator's books. Every figure is kept twice: since the last reset, and for life. */
#pragma once

#include <stdckdint.h>

#include "games/games.h"

/* A Count stops at its limit, and never wraps. */
typedef uint64_t Count;
constexpr Count COUNT_LIMIT = 999'999'999'999'999;

static inline void count_add(Count *count, Count amount)
{
    if (ckd_add(count, *count, amount) || *count > COUNT_LIMIT)
        *count = COUNT_LIMIT;
}

static inline Count count_times(Count count, int factor)
{
    return ckd_mul(&count, count, factor) || count > COUNT_LIMIT ? COUNT_LIMIT : count;
}

/* Gives 0 if it has fallen. */
static inline Count count_rise(Count from, Count to)
{
    return to > from ? to - from : 0;
}

constexpr int LENGTH_BANDS = 8;

typedef enum {
    AUDIT_COINS_1, /* pulses, by chute */
    AUDIT_COINS_2,
    AUDIT_PAID_CREDITS,
    AUDIT_BONUS_CREDITS,
    AUDIT_SERVICE_CREDITS,
    AUDIT_REFUNDED_CREDITS,
    AUDIT_SPENT_CREDITS,
    AUDIT_CLEARED_CREDITS,
    AUDIT_FREE_PLAYS,
    AUDIT_POWERED_SECONDS,
    AUDIT_UNCLEAN_SHUTDOWNS,
    AUDIT_PLAYS,                                    /* games finished, plus the game's index */
    AUDIT_PLAY_SECONDS = AUDIT_PLAYS + MAX_GAMES,   /* likewise */
    AUDIT_LENGTHS = AUDIT_PLAY_SECONDS + MAX_GAMES, /* plus the band of game lengths */
    AUDIT_CASH_1 = AUDIT_LENGTHS + LENGTH_BANDS,    /* in hundredths, summed as coins come */
    AUDIT_CASH_2,
    AUDIT_REFUSED_COINS,
    AUDIT_ABANDONED_GAMES, /* which count towards no game's plays or lengths */
    AUDIT_COUNT,
} Audit;

typedef struct {
    Count recent[AUDIT_COUNT];
    Count lifetime[AUDIT_COUNT];
} Audits;

typedef struct {
    char key[48];   /* in saved state and CSV, so it never changes: "plays.sand-wizard" */
    char label[48]; /* for people: "Sand Wizard plays" */
} AuditName;

/* Steps from audit 0 up to AUDIT_COUNT, passing over the room kept for games yet to come. */
int audit_after(int audit);
AuditName audit_name(int audit);

void audits_add(Audits *audits, int audit, Count amount);
void audits_add_play(Audits *audits, int game, Count seconds);
void audits_reset(Audits *audits);

/* Gives the pulses from both chutes, for life. */
Count audits_pulses(const Audits *audits);
/* `figures` is audits->recent or audits->lifetime. */
Count audits_average_seconds(const Count *figures, int game);
