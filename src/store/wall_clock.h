/* Hands the cabinet the venue's time, if the machine really knows it, and sets it when asked. */
#pragma once

#include "cabinet/cabinet.h"
#include "os/job.h"

/* A WallClock starts zeroed. */
typedef struct {
    Job job; /* reading a clock chip or a time zone may wait for hardware */
    Micros next_look;
    bool known;
    int64_t offset; /* from UTC to the venue's time, in seconds */
    bool set_is_due;
    int64_t wanted;
} WallClock;

/* It sets $TZ, so call it before any thread that might read the environment has started. */
void wall_clock_open(WallClock *clock);
void wall_clock_close(WallClock *clock);

/* Call this after every tick. */
void wall_clock_tick(WallClock *clock, Cabinet *cabinet);

/* Whether that file holds a clock chip's seconds since 1970, and they bear out the system's. */
bool wall_clock_chip_agrees(const char *path, int64_t now);
