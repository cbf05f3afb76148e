#include "support/paced_loop.h"

#include "base/ticks.h"

PacedLoop paced_loop_start(LoopModel model, bool delays, Micros now)
{
    /* The blank counter is about to wrap. */
    PacedLoop loop = {.model = model, .rng = {1}, .now = now, .blank = (double)now};
    loop.sequence = UINT32_MAX - 300;
    pacer_start(&loop.pacer, now);
    loop.pacer.delays = delays;
    return loop;
}

/* Input changes this share of the pixels that the early pass wrote. */
constexpr double REWRITTEN = 0.15;

static bool strikes(PacedLoop *loop, double share_of_frame)
{
    int every = loop->model.spike_every;
    return every && rng_below(&loop->rng, every * 1000) < share_of_frame * 1000;
}

/* Each pass has jitter of its own. `extra_us` is a spike in the frame's work, which both repeat. */
static PassCost run_pass(PacedLoop *loop, double share_written, int extra_us)
{
    const LoopModel *model = &loop->model;
    int jitter = rng_between(&loop->rng, -model->jitter_us, model->jitter_us);
    double pace = 1 + (double)jitter / model->cost_us;
    PassCost cost = {(Micros)((model->cost_us - model->write_us) * pace),
                     (Micros)(model->write_us * share_written * pace)};
    if (model->spike_is_stall && strikes(loop, (double)(cost.draw + cost.write) / model->cost_us))
        extra_us = model->spike_us;
    cost.draw += extra_us;
    loop->now += cost.draw + cost.write;
    return cost;
}

static Flip next_flip(PacedLoop *loop)
{
    const LoopModel *model = &loop->model;
    if (model->hertz == 0)
        return (Flip){loop->now + model->driver_us, 0, model->blank_us};
    for (; loop->blank < (double)(loop->now + model->blank_us + model->driver_us); loop->sequence++)
        loop->blank += SECOND / model->hertz;
    int error = rng_between(&loop->rng, -model->stamp_jitter_us, model->stamp_jitter_us);
    return (Flip){(Micros)loop->blank + error, loop->sequence, model->blank_us};
}

static void sleep_until(PacedLoop *loop, Micros time)
{
    if (time > loop->now)
        loop->now = time + rng_between(&loop->rng, 0, loop->model.jitter_us);
}

LoopFigures paced_loop_run(PacedLoop *loop, int seconds)
{
    LoopFigures figures = {};
    Micros start = loop->now, last_read = loop->now;
    double lag_by_time = 0;
    while (loop->now - start < seconds * SECOND) {
        int extra_us = !loop->model.spike_is_stall && strikes(loop, 1) ? loop->model.spike_us : 0;
        bool early = loop->model.write_us && pacer_early_ticks(&loop->pacer, loop->now);
        if (early) {
            PassCost cost = run_pass(loop, 1, extra_us);
            pacer_early_pass_done(&loop->pacer, cost, loop->now);
        }
        sleep_until(loop, pacer_deadline(&loop->pacer));
        int ticks = pacer_begin(&loop->pacer, loop->now);
        figures.frames++;
        figures.frames_by_ticks[ticks]++;
        figures.ticks += ticks;
        if (!ticks)
            continue;
        /* The controls are taken to change in every frame, as a rolling trackball's do. */
        bool redraws = !early || pacer_can_redraw(&loop->pacer, loop->now);
        Micros read = redraws ? loop->now : last_read;
        PassCost drawn = redraws ? run_pass(loop, early ? REWRITTEN : 1, extra_us) : (PassCost){};
        pacer_queued(&loop->pacer, drawn, loop->now);
        Flip flip = next_flip(loop);
        figures.missed += (double)flip.at > loop->pacer.aim + loop->pacer.period / 2;
        double unread = (double)(read - last_read);
        lag_by_time += unread * (unread / 2 + (double)(flip.at - read));
        last_read = read;
        sleep_until(loop, flip.at);
        pacer_flipped(&loop->pacer, flip);
    }
    figures.seconds = (double)(loop->now - start) / SECOND;
    figures.lag_frames = lag_by_time / (double)(last_read - start) * TICKS_PER_SECOND / SECOND;
    return figures;
}
