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
constexpr int COST_SMOOTHING = 16;
/* A late pass compares the whole canvas but writes little, so it costs this part of a write. */
constexpr int REWRITE_SHARE = 8;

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

/* Returns the refresh after the one that the last frame was aimed at, or landed on if later. */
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
    Micros work = pacer->early_end ? pacer->redraw_cost + frame_delay_lead(&pacer->late_pass_delay)
                                   : frame_delay_lead(&pacer->one_pass_delay);
    return fmin(pacer->period, (double)(work + pacer->last_flip.blank));
}

Micros pacer_deadline(const Pacer *pacer)
{
    if (pacer->flipping)
        return pacer->began + (Micros)FLIP_PATIENCE;
    return (Micros)(next_refresh(pacer) - lead(pacer));
}

/* A screen that is nearly in step with the game sets the pace, so that motion never judders. */
static double ticks_in(const Pacer *pacer, double elapsed)
{
    double refreshes = round(elapsed / pacer->period);
    double rate = pacer->period / TICK;
    double simple_rate = rate > 0.75 ? round(rate) : 1 / round(1 / rate);
    bool in_step = fabs(rate / simple_rate - 1) < SNAP_TOLERANCE &&
                   fabs(elapsed - refreshes * pacer->period) < pacer->period / 4;
    return in_step ? refreshes * simple_rate : elapsed / TICK;
}

static Micros redraw_cost(const Pacer *pacer, Micros draw)
{
    return draw + pacer->usual.write / REWRITE_SHARE;
}

static bool is_in_time(const Pacer *pacer, Micros finished, double refresh)
{
    return (double)(finished + FRAME_DELAY_MARGIN + pacer->last_flip.blank) <= refresh;
}

int pacer_early_ticks(const Pacer *pacer, Micros now)
{
    if (!pacer->delays || !pacer->samples || pacer->flipping || pacer->early_end)
        return 0;
    Micros both = pacer->usual.draw + pacer->usual.write + redraw_cost(pacer, pacer->usual.draw);
    double aim = next_refresh(pacer);
    if (!is_in_time(pacer, now + both, aim))
        return 0;
    return (int)fmin(pacer->owed + ticks_in(pacer, aim - pacer->aim), MAX_TICKS_A_FRAME);
}

static void learn_usual_cost(Pacer *pacer, PassCost cost)
{
    pacer->usual.draw += (min_micros(cost.draw, SECOND) - pacer->usual.draw) / COST_SMOOTHING;
    pacer->usual.write += (min_micros(cost.write, SECOND) - pacer->usual.write) / COST_SMOOTHING;
}

/* The late pass repeats the early one's work, so a frame that is slow to draw is known in time. */
void pacer_early_pass_done(Pacer *pacer, PassCost cost, Micros now)
{
    learn_usual_cost(pacer, cost);
    pacer->early_end = now;
    pacer->redraw_cost = redraw_cost(pacer, cost.draw);
}

int pacer_begin(Pacer *pacer, Micros now)
{
    double aim = next_refresh(pacer);
    pacer->due = max_micros(pacer_deadline(pacer), pacer->early_end);
    pacer->two_passes = pacer->early_end;
    pacer->early_end = 0;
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

bool pacer_can_redraw(const Pacer *pacer, Micros now)
{
    return is_in_time(pacer, now + pacer->redraw_cost, pacer->aim);
}

void pacer_queued(Pacer *pacer, PassCost drawn, Micros now)
{
    pacer->flipping = true;
    pacer->cost = now - pacer->due;
    if (!pacer->two_passes)
        learn_usual_cost(pacer, drawn);
    else if (drawn.draw)
        pacer->cost -= pacer->redraw_cost;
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
        frame_delay_learn(pacer->two_passes ? &pacer->late_pass_delay : &pacer->one_pass_delay,
                          pacer->cost, late);
    pacer->missed_frames += pacer->overslept || (pacer->samples && late);
    learn_period(pacer, flip);
    pacer->last_flip = flip;
    pacer->flipping = false;
}
