/* Monotonic time, the clock of evdev's events and of page flips. The wall clock is never read. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Micros;

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)

static inline Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}
