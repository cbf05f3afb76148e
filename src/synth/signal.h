/*
 * The arithmetic of sound. Samples go four at a time, which compiles to SSE2 and to NEON, in blocks
 * between which pitch, tone and loudness are worked out afresh. Nothing here uses the maths
 * library, so every processor gives the same samples.
 */
#pragma once

#include <stdint.h>

constexpr int SYNTH_RATE = 48000;
constexpr int BLOCK_FRAMES = 80;
constexpr int BLOCK_QUADS = BLOCK_FRAMES / 4;

constexpr float BLOCK_MS = 1000.0F * BLOCK_FRAMES / SYNTH_RATE;

typedef float Quad [[gnu::vector_size(16)]];
typedef int32_t IntQuad [[gnu::vector_size(16)]];
typedef uint32_t UnsignedQuad [[gnu::vector_size(16)]];

typedef struct {
    Quad quads[BLOCK_QUADS];
} Block;

/* Where voices add up. */
typedef struct {
    Block left, right, echo;
} Bus;

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float per_cent(int value)
{
    return (float)value * 0.01F;
}

/* Two to the power x, for x from -100 to 100. As a ratio of pitches, it is within 0.01 cent. */
static inline float power_of_two(float x)
{
    int biased = (int)(x + 127);
    float part = x - (float)(biased - 127);
    union {
        int32_t bits;
        float value;
    } whole = {.bits = biased << 23};
    float higher_terms = 0.2414428F + part * (0.0520114F + part * 0.0135342F);
    return whole.value * (1.0000026F + part * (0.6930038F + part * higher_terms));
}

static inline Quad quad_abs(Quad x)
{
    return (Quad)((IntQuad)x & INT32_MAX);
}

static inline Quad quad_above_zero(Quad x)
{
    return (Quad)((IntQuad)x & (x > 0));
}

/* x, negated wherever `sign` is negative. */
static inline Quad quad_times_sign(Quad x, Quad sign)
{
    return (Quad)((IntQuad)x ^ ((IntQuad)sign & INT32_MIN));
}

/* A gain that moves in a straight line across one block, since a step would click. */
typedef struct {
    Quad value;
    float step;
} Ramp;

static inline Ramp ramp_between(float from, float to)
{
    float slope = (to - from) * (1.0F / BLOCK_FRAMES);
    return (Ramp){from + slope * (Quad){1, 2, 3, 4}, 4 * slope};
}

static inline Quad ramp_next(Ramp *ramp)
{
    Quad value = ramp->value;
    ramp->value += ramp->step;
    return value;
}
