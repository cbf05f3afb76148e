/*
 * Random streams: the Numerical Recipes LCG. Its low bits have short periods, so every draw uses
 * the high ones. Never draw twice among one call's arguments or one initialiser: C leaves their
 * order open, and processors differ.
 */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t state;
} Rng;

static inline uint32_t rng_next(Rng *rng)
{
    rng->state = rng->state * 1664525U + 1013904223U;
    return rng->state;
}

static inline bool rng_bit(Rng *rng)
{
    return rng_next(rng) >> 31;
}

/* Gives a number from 0 to limit - 1. */
static inline int rng_below(Rng *rng, int limit)
{
    return (int)(((uint64_t)rng_next(rng) * (uint32_t)limit) >> 32);
}

/* Gives a number from low to high, both included. */
static inline int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_chance(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}
