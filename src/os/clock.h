/* Monotonic time, the clock of evdev's events and of page flips. The wall clock is never read. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Micros;

constexpr Micros MILLISECOND = 1000;
constexpr Micros SECOND = 1000000;
constexpr Micros NO_DEADLINE = INT64_MAX;

static inline Micros min_micros(Micros a, Micros b)
{
    return a < b ? a : b;
}

static inline Micros max_micros(Micros a, Micros b)
{
    return a > b ? a : b;
}

static inline Micros clock_now()
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline struct timespec clock_timespec(Micros time)
{
    return (struct timespec){.tv_sec = (time_t)(time / SECOND),
                             .tv_nsec = (long)(time % SECOND) * 1000};
}

/* For ppoll(). Zero if that moment has passed. */
static inline struct timespec clock_time_until(Micros moment)
{
    return clock_timespec(max_micros(moment - clock_now(), 0));
}

static inline void clock_sleep_until(Micros moment)
{
    struct timespec end = clock_timespec(moment);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, nullptr);
}
