/* The one unit of time in the core. */
#pragma once

constexpr int TICKS_PER_SECOND = 60;
constexpr int TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

/* As a countdown shows them: rounded up. */
static inline int ticks_to_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
