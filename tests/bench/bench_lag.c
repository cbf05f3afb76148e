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

static LoopModel with_spikes(LoopModel model, int spike_us, int every, bool is_stall)
{
    model.spike_us = spike_us;
    model.spike_every = every;
    model.spike_is_stall = is_stall;
    return model;
}

int main()
{
    const LoopModel fast = {.cost_us = 2000, .write_us = 1500, .jitter_us = 300};
    const LoopModel slow = {.cost_us = 8000, .write_us = 6000, .jitter_us = 1000};
    compare("lag-2ms", with_spikes(fast, 6000, 5000, true));
    compare("lag-2ms-spiky", with_spikes(fast, 5000, 200, false));
    compare("lag-2ms-stalls", with_spikes(fast, 5000, 200, true));
    compare("lag-8ms", slow);
    compare("lag-8ms-spiky", with_spikes(slow, 5000, 200, false));
    compare("lag-8ms-stalls", with_spikes(slow, 5000, 200, true));
    return 0;
}
