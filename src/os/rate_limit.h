/* Allows a burst of something, and then a steady trickle: each costs time, which pays it off. */
#pragma once

#include "os/clock.h"

/* Starts zeroed. */
typedef struct {
    Micros paid_until;
} RateLimit;

static inline Micros rate_limit_debt(const RateLimit *rate_limit, Micros now)
{
    return max_micros(rate_limit->paid_until - now, 0);
}

static inline void rate_limit_spend(RateLimit *rate_limit, Micros now, Micros cost)
{
    rate_limit->paid_until = now + rate_limit_debt(rate_limit, now) + cost;
}
