/*
 * Gives the frame loop real-time priority, so that other programs cannot make a frame late, and
 * takes it away whenever the loop would starve the saver, systemd or anything else on its core.
 */
#pragma once

#include "os/clock.h"

/* A Realtime starts zeroed. */
typedef struct {
    Micros window_start, used_at_start;
    Micros suspended_until;
} Realtime;

/*
 * Call once a frame, on the program's first thread. Without the right to real-time priority
 * (LimitRTPRIO in the unit), the loop simply runs without it.
 */
void realtime_update(Realtime *realtime, Micros now);
