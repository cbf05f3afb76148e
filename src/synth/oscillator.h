/* The waves, with their corners rounded over two samples so that high notes stay clean. */
#pragma once

#include "synth/cue.h"
#include "synth/signal.h"

typedef struct {
    uint32_t phase; /* a turn is 2^32 */
    UnsignedQuad noise;
} Oscillator;

typedef struct {
    Wave wave;
    float hz;
    int width;      /* of a square, per cent */
    int fm_ratio;   /* a sine is bent by another at this multiple of its pitch; 0 for none */
    float fm_turns; /* by so much, up to 1 */
} Tone;

Oscillator oscillator_start(uint32_t seed);

/* Every wave has no offset, and is about as loud as the others. */
void oscillator_render(Oscillator *oscillator, const Tone *tone, Block *out);
