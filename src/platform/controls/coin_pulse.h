/*
 * Counts the pulses of a coin switch, whether it is normally open or normally closed. Each pulse
 * opens the contact exactly once either way, so it is the openings that count (*).
 *
 *   normally open     ______|^^|*_|^^|*________
 *   normally closed   ^^^^^^|__|^^|*_|^^^^^^*^^
 *   stuck, and freed  ^^^^^^|__________________
 *
 * A contact that opens after resting closed may be a pulse, a stuck switch coming free or a cut
 * wire. That one opening therefore counts only when the contact has come to rest closed again.
 */
#pragma once

#include "platform/controls/debounce.h"

/* A coin button may be held for up to this long. After that the contact is resting closed. */
constexpr Micros LONGEST_COIN_PRESS = 15 * SECOND;

/* A CoinPulse starts zeroed. */
typedef struct {
    Micros closed_at;
    bool in_doubt; /* the contact has opened from rest, and has not come to rest since */
} CoinPulse;

/* Call this after each change of the debounced contact. Returns true if a pulse counts now. */
[[nodiscard]] bool coin_pulse_change(CoinPulse *pulse, const Debounce *contact,
                                     bool closed_since_start);
/* Returns true if a pulse that was in doubt counts now. */
[[nodiscard]] bool coin_pulse_settle(CoinPulse *pulse, const Debounce *contact, Micros now);
/* Returns when coin_pulse_settle() is next needed, or NO_DEADLINE. */
Micros coin_pulse_deadline(const CoinPulse *pulse, const Debounce *contact);
