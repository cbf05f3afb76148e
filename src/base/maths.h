/* Integer arithmetic that gives the same answer on every processor. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* 16.16 fixed point. */
typedef int32_t Fixed;
constexpr int FIXED_SHIFT = 16;
constexpr Fixed FIXED_ONE = 1 << FIXED_SHIFT;

/* Use this for constants only, where the compiler folds the floating point away. */
#define FIXED(constant) ((Fixed)((constant) * FIXED_ONE))

/* An angle counts this many to a full turn, and wraps. */
constexpr int FULL_TURN = 1 << 16;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}

/* Gives the remainder, which unlike that of % is never negative. */
static inline int wrap_int(int value, int period)
{
    return (value % period + period) % period;
}

static inline Fixed fixed_from(int whole)
{
    return whole * FIXED_ONE;
}

static inline int fixed_floor(Fixed value)
{
    return value >> FIXED_SHIFT;
}

static inline int fixed_round(Fixed value)
{
    return fixed_floor(value + FIXED_ONE / 2);
}

/* Multiplies two Fixed values, or scales a plain int by a Fixed factor. */
static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return (Fixed)(((int64_t)a * b) >> FIXED_SHIFT);
}

/* Both are within 0.0002 of the true value. */
Fixed fixed_sin(uint32_t angle);
Fixed fixed_cos(uint32_t angle);

/* Gives the square root, rounded down. */
int sqrt_int(uint32_t value);
