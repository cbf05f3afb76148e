/* Allows a burst of something, and then a steady trickle: each costs time, which pays it off. */
#pragma once

#include "os/clock.h"

/* Starts zeroed. */
typedef struct {
    Micros paid_until;
} Ration;

static inline Micros ration_owed(const Ration *ration, Micros now)
{
    return max_micros(ration->paid_until - now, 0);
}

static inline void ration_spend(Ration *ration, Micros now, Micros cost)
{
    ration->paid_until = now + ration_owed(ration, now) + cost;
}
