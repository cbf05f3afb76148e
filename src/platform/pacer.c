#include "platform/pacer.h"

#include <math.h>

#include "base/maths.h"
#include "base/ticks.h"

constexpr double TICK = (double)SECOND / TICKS_PER_SECOND;
/* This tolerance covers 59.94 Hz, and the 60.32 Hz of VESA's 800x600. */
constexpr double SNAP_TOLERANCE = 0.006;
constexpr Micros SHORTEST_PERIOD = 2 * MILLISECOND;
constexpr Micros LONGEST_PERIOD = 50 * MILLISECOND;
/* A late flip is waited for only as long as the ticks can still be made up. */
constexpr double FLIP_PATIENCE = (MAX_TICKS_A_FRAME - 2) * TICK;

constexpr int PERIOD_SAMPLES = 128;

void pacer_start(Pacer *pacer, Micros now)
{
    *pacer = (Pacer){.period = TICK, .aim = (double)now, .owed = 0.5};
}

static void free_run(Pacer *pacer)
{
    pacer->samples = 0;
    pacer->period = TICK;
}

void pacer_forget_screen(Pacer *pacer)
{
    free_run(pacer);
    pacer->last_flip.at = 0;
    pacer->flipping = false;
}

/* The first refresh after the last frame's: where it was aimed, or where it landed if later. */
static double next_refresh(const Pacer *pacer)
{
    if (!pacer->samples)
        return pacer->aim + TICK;
    double flip = (double)pacer->last_flip.at;
    return flip + pacer->period * (1 + fmax(0, round((pacer->aim - flip) / pacer->period)));
}

static double lead(const Pacer *pacer)
{
    if (!pacer->delays || !pacer->samples)
        return pacer->period;
    return fmin(pacer->period, (double)(frame_delay_lead(&pacer->delay) + pacer->last_flip.blank));
}

Micros pacer_deadline(const Pacer *pacer)
{
    if (pacer->flipping)
        return pacer->began + (Micros)FLIP_PATIENCE;
    return (Micros)(next_refresh(pacer) - lead(pacer));
}

/* A screen that is all but in step with the game sets the pace, so that motion never judders. */
static double ticks_in(const Pacer *pacer, double elapsed)
{
    double refreshes = round(elapsed / pacer->period);
    double rate = pacer->period / TICK;
    double simple_rate = rate > 0.75 ? round(rate) : 1 / round(1 / rate);
    bool in_step = fabs(rate / simple_rate - 1) < SNAP_TOLERANCE &&
                   fabs(elapsed - refreshes * pacer->period) < pacer->period / 4;
    return in_step ? refreshes * simple_rate : elapsed / TICK;
}

int pacer_begin(Pacer *pacer, Micros now)
{
    double aim = next_refresh(pacer);
    pacer->due = pacer_deadline(pacer);
    pacer->began = now;
    pacer->overslept = (double)now > aim;
    if (pacer->overslept)
        aim += pacer->period * ceil(((double)now - aim) / pacer->period);
    pacer->owed += ticks_in(pacer, aim - pacer->aim);
    pacer->aim = aim;

    double ticks = floor(pacer->owed);
    pacer->owed -= ticks;
    return (int)fmin(ticks, MAX_TICKS_A_FRAME);
}

void pacer_queued(Pacer *pacer, Micros now)
{
    pacer->flipping = true;
    pacer->cost = now - pacer->due;
}

static void learn_period(Pacer *pacer, Flip flip)
{
    uint32_t refreshes = flip.sequence - pacer->last_flip.sequence;
    if (!pacer->last_flip.at || !refreshes) {
        free_run(pacer);
        return;
    }
    double period = (double)(flip.at - pacer->last_flip.at) / refreshes;
    if (period < SHORTEST_PERIOD || period > LONGEST_PERIOD)
        return;
    pacer->samples = min_int(pacer->samples + 1, PERIOD_SAMPLES);
    pacer->period += (period - pacer->period) / pacer->samples;
}

void pacer_flipped(Pacer *pacer, Flip flip)
{
    bool late = (double)flip.at > pacer->aim + pacer->period / 2;
    if (pacer->samples)
        frame_delay_learn(&pacer->delay, pacer->cost, late);
    pacer->missed_frames += pacer->overslept || (pacer->samples && late);
    learn_period(pacer, flip);
    pacer->last_flip = flip;
    pacer->flipping = false;
}
