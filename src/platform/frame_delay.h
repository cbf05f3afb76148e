/*
 * Learns how long before the vertical blank a frame must start. Starting later shows newer input,
 * but starting too late misses the blank. Times are passed in: nothing here reads a clock.
 */
#pragma once

#include "os/clock.h"

constexpr int COST_BLOCKS = 32;

/* The kernel needs this long to pass a flip to the hardware, before the blank begins. */
constexpr Micros FRAME_DELAY_MARGIN = 300;

/* A FrameDelay starts zeroed. It remembers frames in blocks of about two seconds. */
typedef struct {
    Micros peaks[COST_BLOCKS]; /* the slowest frame of each block, newest first */
    Micros usual_peak;         /* the highest that several blocks have reached */
    int frames;                /* in the newest block */
    int frames_seen;           /* counts only as far as the first few */
    double backoff;            /* microseconds added to the margin by misses */
} FrameDelay;

Micros frame_delay_lead(const FrameDelay *delay);

/* `cost` runs from when the frame should have started to when its flip was queued. */
void frame_delay_learn(FrameDelay *delay, Micros cost, bool missed);
