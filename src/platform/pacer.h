/*
 * Decides when to start each frame, and how many ticks it owes. Every frame aims at one refresh of
 * the screen, whose rate is learnt from flips. With no screen, or no vertical blank, it aims at a
 * steady 60 Hz of its own. Times are passed in: nothing here reads a clock.
 *
 * A frame may have two passes. The early pass draws a predicted picture and writes it to the
 * screen buffer. The late pass reads the controls and, only if they have changed, draws again and
 * writes the difference.
 */
#pragma once

#include "platform/frame_delay.h"

/* After a stall, no more than this many ticks are made up, and the rest are lost. */
constexpr int MAX_TICKS_A_FRAME = 6;

typedef struct {
    Micros at;
    uint32_t sequence; /* counts vertical blanks; stands still if the driver has none */
    Micros blank;      /* the flip had to be queued this long before `at`, which ends the blank */
} Flip;

typedef struct {
    Micros draw;  /* running the ticks and drawing the canvas */
    Micros write; /* scaling the canvas into the screen buffer */
} PassCost;

/* Times that are doubles are microseconds too; they stay exact for centuries. */
typedef struct {
    bool delays; /* start frames as late as is safe; may be changed at any time */
    uint32_t missed_frames;
    PassCost usual; /* a running mean of whole passes */

    Flip last_flip;
    int samples; /* in the period; 0 while the screen's rate is unknown */
    double period;
    double aim;  /* the refresh that the latest frame is for */
    double owed; /* the part of a tick left over */
    bool flipping;

    /* These describe the coming frame's early pass. */
    Micros early_end;   /* 0 if it has had none */
    Micros redraw_cost; /* what drawing it again should take */

    /* These describe the latest frame. */
    bool overslept; /* it began after the refresh that it was first meant for */
    bool two_passes;
    Micros due, began;
    Micros cost; /* from `due` until its flip was queued, less what the early pass foretold */

    FrameDelay one_pass_delay, late_pass_delay;
} Pacer;

void pacer_start(Pacer *pacer, Micros now);

/* Gives the ticks that an early pass starting now should predict, or 0 for no such pass. */
int pacer_early_ticks(const Pacer *pacer, Micros now);
void pacer_early_pass_done(Pacer *pacer, PassCost cost, Micros now);

/* Sleep until this time, or until a flip is done, and then ask again. */
Micros pacer_deadline(const Pacer *pacer);

/* Starts a frame, and returns the ticks to run in it. With none, there is nothing new to show. */
int pacer_begin(Pacer *pacer, Micros now);

/* Returns false if the frame is so late that only its early picture can make the refresh. */
bool pacer_can_redraw(const Pacer *pacer, Micros now);

/* `drawn` is what this frame has spent since pacer_begin(): zero if it kept its early picture. */
void pacer_queued(Pacer *pacer, PassCost drawn, Micros now);
void pacer_flipped(Pacer *pacer, Flip flip);

/* Call for a frame that cannot be shown, since the screen may come back at another rate. */
void pacer_forget_screen(Pacer *pacer);
