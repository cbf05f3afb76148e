/*
 * A resonant two-pole low-pass filter. Its recurrence is unrolled, so that four outputs come at
 * once from four inputs and the two outputs before them.
 */
#pragma once

#include "synth/signal.h"

/* Starts zeroed. */
typedef struct {
    Quad from_input[4];
    Quad from_last, from_last_but_one;
    Quad output;
    float cutoff_hz;
    float noise_gain; /* brings white noise back to the loudness that it went in with */
} Filter;

/* `resonance` is 0 to 100, and stays the same for the filter's life. Cheap if little changes. */
void filter_tune(Filter *filter, float cutoff_hz, int resonance);

static inline Quad filter_next(const Filter *filter, Quad previous, Quad in)
{
    Quad driven = (filter->from_input[0] * in[0] + filter->from_input[1] * in[1]) +
                  (filter->from_input[2] * in[2] + filter->from_input[3] * in[3]);
    return (driven + filter->from_last * previous[3]) + filter->from_last_but_one * previous[2];
}
