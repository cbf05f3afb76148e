#include "platform/frame_delay.h"

#include <math.h>
#include <string.h>

constexpr Micros MOST_BACKOFF = 16 * MILLISECOND;

/* Frames are not delayed at all until this many have been timed. */
constexpr int FIRST_FRAMES = 30;
constexpr int BLOCK_FRAMES = 128;
/* This many of the highest peaks are ignored as accidents, which is 1 frame in 2,000. */
constexpr int ACCIDENTS = 2;
/* With growth by half at a miss, this settles at about one miss in 3,000 frames. */
constexpr int BACKOFF_FRAMES = 8192;

/* A slow frame counts at once and for a few seconds, or for a minute if more keep coming. */
static Micros expected_cost(const FrameDelay *delay)
{
    return max_micros(delay->usual_peak, max_micros(delay->peaks[0], delay->peaks[1]));
}

Micros frame_delay_lead(const FrameDelay *delay)
{
    if (delay->frames_seen < FIRST_FRAMES)
        return SECOND;
    return expected_cost(delay) + FRAME_DELAY_MARGIN + (Micros)delay->backoff;
}

static Micros peak_but_for_accidents(const Micros *peaks)
{
    Micros found = 0;
    for (int i = 0; i < COST_BLOCKS; i++) {
        int as_slow = 0;
        for (int j = 0; j < COST_BLOCKS; j++)
            as_slow += peaks[j] >= peaks[i];
        if (as_slow > ACCIDENTS)
            found = max_micros(found, peaks[i]);
    }
    return found;
}

void frame_delay_learn(FrameDelay *delay, Micros cost, bool missed)
{
    /* A miss that the frame's cost does not explain means that the driver needs longer. */
    if (missed && cost <= expected_cost(delay))
        delay->backoff = fmin(delay->backoff + (MILLISECOND + delay->backoff) / 2, MOST_BACKOFF);
    else
        delay->backoff = fmax(delay->backoff - (MILLISECOND + delay->backoff) / BACKOFF_FRAMES, 0);

    delay->frames_seen += delay->frames_seen < FIRST_FRAMES;
    delay->peaks[0] = max_micros(delay->peaks[0], cost);
    if (++delay->frames < BLOCK_FRAMES)
        return;
    delay->usual_peak = peak_but_for_accidents(delay->peaks);
    memmove(delay->peaks + 1, delay->peaks, sizeof delay->peaks - sizeof delay->peaks[0]);
    delay->peaks[0] = 0;
    delay->frames = 0;
}
