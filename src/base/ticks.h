/* The one unit of time in the core. */
#pragma once

constexpr int TICKS_PER_SECOND = 60;
constexpr int TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

/* Gives whole seconds as a countdown shows them, which is rounded up. */
static inline int ticks_to_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
