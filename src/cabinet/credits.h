/* The money: coins in, credits out, and every step of it audited. */
#pragma once

#include "cabinet/audits.h"
#include "cabinet/settings.h"

typedef struct {
    Count whole;
    Count part;          /* pulse value not yet worth a credit */
    Count towards_bonus; /* credits bought since the last game or bonus */
    Count in_play;       /* spent on the game in progress, and owed back if it is cut short */
    Count waiting[2];    /* pulses by chute that have not been exchanged */
} Credits;

/* Counts a pulse from a chute. It waits, and is worth nothing yet, until credits_exchange(). */
void credits_insert_pulse(Credits *credits, Audits *audits, int chute);
/*
 * Turns what has been paid into credits at the present price, which may have fallen. It returns the
 * value of the pulses that were waiting.
 */
Count credits_exchange(Credits *credits, Audits *audits, const Settings *settings);
void credits_add_service(Credits *credits, Audits *audits);

[[nodiscard]] bool credits_cover(const Credits *credits, const Settings *settings, int players);
/* Pays for a game that the credits cover. Free play spends nothing. */
void credits_spend(Credits *credits, Audits *audits, const Settings *settings, int players);
/* Keeps the price of a game that has reached its end. */
void credits_settle(Credits *credits);
/* Gives back the price of a game that was cut short. */
void credits_refund(Credits *credits, Audits *audits);

void credits_clear(Credits *credits, Audits *audits);
