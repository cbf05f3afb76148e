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

/* For ppoll(). Zero if that moment has passed. */
static inline struct timespec clock_time_until(Micros moment)
{
    Micros now = clock_now();
    Micros left = moment > now ? moment - now : 0;
    return (struct timespec){.tv_sec = (time_t)(left / SECOND),
                             .tv_nsec = (long)(left % SECOND) * 1000};
}
