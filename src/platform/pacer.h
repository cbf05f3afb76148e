/*
 * When to start each frame, and how many ticks it owes. Every frame aims at one refresh of the
 * screen, whose rate is learnt from flips; with no screen, or no vertical blank, it aims at a
 * steady 60 Hz of its own. Times are passed in: nothing here reads a clock.
 */
#pragma once

#include "platform/frame_delay.h"

/* A stall is made up by no more than this; the rest of it is lost. */
constexpr int MAX_TICKS_A_FRAME = 6;

typedef struct {
    Micros at;
    uint32_t sequence; /* counts vertical blanks; stands still if the driver has none */
    Micros blank;      /* the flip had to be queued this long before `at`, which ends the blank */
} Flip;

/* Times that are doubles are microseconds too; they stay exact for centuries. */
typedef struct {
    bool delays; /* start frames as late as is safe; may be changed at any time */
    uint32_t missed_frames;

    Flip last_flip;
    int samples; /* in the period; 0 while the screen's rate is unknown */
    double period;
    double aim;  /* the refresh that the latest frame is for */
    double owed; /* the part of a tick left over */
    bool flipping;
    bool overslept;          /* past the refresh that the latest frame was first meant for */
    Micros due, began, cost; /* of the latest frame */
    FrameDelay delay;
} Pacer;

void pacer_start(Pacer *pacer, Micros now);

/* Sleep until then, or until a flip is done; then ask again. */
Micros pacer_deadline(const Pacer *pacer);

/* Starts a frame, and returns the ticks to run in it. With none, there is nothing new to show. */
int pacer_begin(Pacer *pacer, Micros now);

void pacer_queued(Pacer *pacer, Micros now);
void pacer_flipped(Pacer *pacer, Flip flip);

/* For a frame that cannot be shown: the screen may come back at another rate. */
void pacer_forget_screen(Pacer *pacer);
