/* The real pacer in a frame loop whose screen, scheduler and frame costs are modelled. */
#pragma once

#include "base/rng.h"
#include "platform/pacer.h"

typedef struct {
    double hertz;    /* 0 for a driver with no vertical blank */
    int cost_us;     /* of a frame */
    int write_us;    /* the part of that which fills the screen; 0 for a frame with no early pass */
    int jitter_us;   /* the most that the cost, and each waking, is out by */
    int spike_us;    /* added to one frame in `spike_every` */
    int spike_every; /* 0 for never */
    bool spike_is_stall; /* it strikes at a random moment, and is not part of the frame's work */
    int blank_us;  /* a flip must be queued this long before its timestamp, as the mode says */
    int driver_us; /* and this much earlier still, which nothing tells the pacer */
    int stamp_jitter_us;
} LoopModel;

typedef struct {
    int frames, ticks;
    int frames_by_ticks[MAX_TICKS_A_FRAME + 1];
    int missed; /* flips that came a refresh or more after the one aimed at */
    double seconds;
    double lag_frames; /* from an event at a random time to the flip that shows it */
} LoopFigures;

typedef struct {
    LoopModel model; /* may be changed between runs */
    Pacer pacer;
    Rng rng;
    Micros now;
    double blank; /* the time of the latest one */
    uint32_t sequence;
} PacedLoop;

PacedLoop paced_loop_start(LoopModel model, bool delays, Micros now);
LoopFigures paced_loop_run(PacedLoop *loop, int seconds);
