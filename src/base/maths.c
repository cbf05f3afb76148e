#include "base/maths.h"

/* An odd polynomial, fitted to a quarter wave for x from -1 to 1. */
static Fixed quarter_wave(Fixed x)
{
    Fixed square = fixed_mul(x, x);
    Fixed higher_terms = FIXED(0.642113) - fixed_mul(square, FIXED(0.071860));
    return fixed_mul(x, FIXED(1.570320) - fixed_mul(square, higher_terms));
}

Fixed fixed_sin(uint32_t angle)
{
    constexpr int QUARTER = FULL_TURN / 4;
    constexpr int HALF = FULL_TURN / 2;
    int within_half = (int)(angle % HALF);
    Fixed height = quarter_wave(min_int(within_half, HALF - within_half) * (FIXED_ONE / QUARTER));
    return angle & HALF ? -height : height;
}

Fixed fixed_cos(uint32_t angle)
{
    return fixed_sin(angle + FULL_TURN / 4);
}

int sqrt_int(uint32_t value)
{
    uint32_t root = 0;
    for (uint32_t bit = 1U << (31 - __builtin_clz(value | 1)) / 2; bit; bit >>= 1) {
        if ((root | bit) * (root | bit) <= value)
            root |= bit;
    }
    return (int)root;
}
