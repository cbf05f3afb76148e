/*
 * Turns a bouncing contact into clean changes, by the time of its events.
 *
 *   contact    _|_____|^|_|^^^^^^^^^^^^^^^^|_|^|___________
 *   immediate  _|^^|__|^^^^^^^^^^^^^^^^^^^^|_______________   at once, then deaf for BOUNCE_TIME
 *   filtered   ___________________|^^^^^^^^^^^^^^^^^^|_____   only once the change has lasted
 *
 * A player's controls are immediate, so that they have no lag. The coin door's are filtered, so
 * that static gives no coin, and a coin that chatters in mid-pulse counts once.
 */
#pragma once

#include "os/clock.h"

/* Contacts bounce for about 5 ms, and the shortest coin pulse or gap is 20. */
constexpr Micros BOUNCE_TIME = 9 * MILLISECOND;
/* No pulse from a coin acceptor, and no gap between the pulses of one coin, lasts this long. */
constexpr Micros LONGEST_PULSE = 400 * MILLISECOND;

/* A Debounce starts zeroed, which is open. */
typedef struct {
    bool closed;        /* the contact */
    bool down;          /* what has been reported */
    Micros due;         /* no change is reported before this */
    Micros edge_at;     /* when `closed` last changed */
    Micros changed_at;  /* the time of the edge that last changed `down` */
    Micros closed_time; /* while it is not yet down: the time spent closed, less that spent open */
} Debounce;

/* Both take an edge. Call debounce_settle() for the same time before and after. */
void debounce_immediate(Debounce *debounce, bool closed, Micros time);
void debounce_filtered(Debounce *debounce, bool closed, Micros time, Micros shortest_closure);

/* Returns true if `down` has changed. */
[[nodiscard]] bool debounce_settle(Debounce *debounce, Micros now);
/* Returns when debounce_settle() is next needed, or NO_DEADLINE. */
Micros debounce_deadline(const Debounce *debounce);
