/*
 * Turns a bouncing contact into clean changes, by the time of its events.
 *
 *   contact   __|^|_|^^^^^^^^^^^^^^^^|_|^|___________
 *   player    __|^^^^^^^^^^^^^^^^^^^^|_______________   at once, then deaf for BOUNCE_TIME
 *   coin      __|^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^|_____   up only after BOUNCE_TIME open
 *
 * A player feels no delay either way. A coin is counted once even if it chatters in mid-pulse.
 */
#pragma once

#include "os/clock.h"

/* Contacts bounce for about 5 ms, and the shortest coin pulse or gap is 20. */
constexpr Micros BOUNCE_TIME = 9 * MILLISECOND;

/* A Debounce starts zeroed, which is open. */
typedef struct {
    bool closed; /* the contact */
    bool down;   /* what has been reported */
    Micros due;  /* no change is reported before this */
} Debounce;

/* Call debounce_settle() for the same time before and after. */
void debounce_contact(Debounce *debounce, bool closed, Micros time, bool is_coin);
/* Returns true if `down` has changed. */
[[nodiscard]] bool debounce_settle(Debounce *debounce, Micros now);
/* Returns when debounce_settle() is next needed, or NO_DEADLINE. */
Micros debounce_deadline(const Debounce *debounce);
