/* From an event to the flip that shows it: the real pacer, on modelled costs and jitter. */
#include <stdio.h>

#include "support/paced_loop.h"

constexpr int SETTLING_SECONDS = 5;
constexpr int SECONDS = 3600;

static LoopFigures run(LoopModel model, bool delays)
{
    PacedLoop loop = paced_loop_start(model, delays, SECOND);
    paced_loop_run(&loop, SETTLING_SECONDS);
    return paced_loop_run(&loop, SECONDS);
}

static void compare(const char *name, LoopModel model)
{
    model.hertz = 60;
    model.blank_us = 700;
    model.stamp_jitter_us = 50;
    LoopFigures ours = run(model, true);
    LoopFigures usual = run(model, false);
    printf("%s ours=%.3fframes baseline=%.3fframes ratio=%.2f missed=%.3f%%\n", name,
           ours.lag_frames, usual.lag_frames, usual.lag_frames / ours.lag_frames,
           100.0 * ours.missed / ours.frames);
}

int main()
{
    compare("lag-2ms",
            (LoopModel){.cost_us = 2000, .jitter_us = 300, .spike_us = 6000, .spike_every = 5000});
    compare("lag-2ms-spiky",
            (LoopModel){.cost_us = 2000, .jitter_us = 300, .spike_us = 5000, .spike_every = 200});
    compare("lag-8ms", (LoopModel){.cost_us = 8000, .jitter_us = 1000});
    return 0;
}
