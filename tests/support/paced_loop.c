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

static Micros frame_cost(PacedLoop *loop)
{
    const LoopModel *model = &loop->model;
    bool spike = model->spike_every && rng_below(&loop->rng, model->spike_every) == 0;
    return model->cost_us + rng_between(&loop->rng, -model->jitter_us, model->jitter_us) +
           (spike ? model->spike_us : 0);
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
        sleep_until(loop, pacer_deadline(&loop->pacer));
        int ticks = pacer_begin(&loop->pacer, loop->now);
        figures.frames++;
        figures.frames_by_ticks[ticks]++;
        figures.ticks += ticks;
        if (!ticks)
            continue;
        Micros read = loop->now;
        loop->now += frame_cost(loop);
        pacer_queued(&loop->pacer, loop->now);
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
