/* Turns the bus into 16-bit samples. It runs a block behind, to turn down before a peak comes. */
#pragma once

#include "synth/signal.h"

/* 1 dB below full scale, which leaves room for a card's own resampling. */
constexpr int LIMITER_CEILING = 29200;

/* Starts zeroed. */
typedef struct {
    Block left, right; /* held back */
    float held_excess; /* the reduction that they need */
    float reduction;   /* 0 when nothing is too loud */
    float gain;
} Limiter;

/* `volume` is 0 to 1, and comes after the limiting, so that the sound is the same at any. */
void limiter_render(Limiter *limiter, const Bus *bus, float volume,
                    int16_t stereo[2 * BLOCK_FRAMES]);
