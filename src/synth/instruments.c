#include "synth/instruments.h"

/* clang-format off */
const Patch instrument_kick = {
    .wave = WAVE_SINE, .fm_ratio = 1, .fm_depth = 14, .cents = -2600, .level = 34,
    .decay_ms = 190, .release_ms = 190, .sweep_ms = 120, .bend = 24, .bend_ms = 60,
};

static const Patch snare_skin = {
    .wave = WAVE_TRIANGLE, .cents = -500, .level = 16,
    .decay_ms = 90, .release_ms = 90, .bend = 7, .bend_ms = 40,
};

const Patch instrument_snare = {
    .wave = WAVE_NOISE, .level = 22, .decay_ms = 150, .release_ms = 150,
    .cutoff_hz = 4200, .resonance = 30, .pan = -10, .echo = 10, .layer = &snare_skin,
};

const Patch instrument_hat = {
    .wave = WAVE_NOISE, .level = 12, .decay_ms = 55, .release_ms = 55,
    .cutoff_hz = 8000, .high_pass = true, .pan = 35,
};

const Patch instrument_shaker = {
    .wave = WAVE_NOISE, .level = 10, .attack_ms = 14, .decay_ms = 70, .release_ms = 70,
    .cutoff_hz = 6000, .resonance = 70, .pan = -40,
};

/* The bass is a saw wave, since a small speaker plays only its harmonics. */
const Patch instrument_bass = {
    .wave = WAVE_SAW, .cents = -1200, .level = 22, .decay_ms = 260, .sustain = 55, .release_ms = 40,
    .cutoff_hz = 380, .resonance = 45, .sweep = 24, .sweep_ms = 170,
};

const Patch instrument_pad = {
    .wave = WAVE_SAW, .cents = 1200, .level = 5, .attack_ms = 250, .sustain = 100,
    .release_ms = 120, .cutoff_hz = 1000, .gust = 5, .vibrato = 5, .pan = -25, .echo = 40,
};

const Patch instrument_pluck = {
    .wave = WAVE_SQUARE, .width = 30, .cents = 1200, .level = 10, .decay_ms = 200,
    .release_ms = 90, .cutoff_hz = 900, .resonance = 35, .sweep = 24, .sweep_ms = 110,
    .pan = 45, .echo = 35,
};

const Patch instrument_lead = {
    .wave = WAVE_SQUARE, .width = 35, .level = 21, .attack_ms = 6, .decay_ms = 300, .sustain = 62,
    .release_ms = 60, .cutoff_hz = 2100, .resonance = 20, .sweep = 12, .sweep_ms = 160,
    .vibrato = 16, .echo = 30,
};
/* clang-format on */
