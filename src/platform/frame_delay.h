/*
 * How long before the vertical blank a frame must start. Starting later shows newer input;
 * starting too late misses the blank. Times are passed in: nothing here reads a clock.
 */
#pragma once

#include "os/clock.h"

constexpr int COST_BLOCKS = 32;

/* Starts zeroed. */
typedef struct {
    Micros peaks[COST_BLOCKS]; /* the dearest frame of each run of frames, newest first */
    Micros usual_peak;         /* among all of those runs */
    int frames;                /* in the newest run */
    int frames_seen;           /* counts only as far as the first few */
    double backoff;            /* microseconds added to the margin by misses */
} FrameDelay;

Micros frame_delay_lead(const FrameDelay *delay);

/* `cost` runs from when the frame should have started to when its flip was queued. */
void frame_delay_learn(FrameDelay *delay, Micros cost, bool missed);
