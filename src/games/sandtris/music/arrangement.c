#include "games/sandtris/music/arrangement.h"

/* clang-format off */
const Patch sandtris_marimba = {
    .wave = WAVE_SINE, .fm_ratio = 3, .fm_depth = 17, .level = 24, .decay_ms = 420, .sustain = 22,
    .release_ms = 110, .sweep_ms = 190, .echo = 35,
};

const Patch sandtris_descant = {
    .wave = WAVE_TRIANGLE, .cents = 1200, .level = 6, .attack_ms = 10, .decay_ms = 250,
    .sustain = 50, .release_ms = 30, .vibrato = 16, .pan = -45, .echo = 30,
};

const Patch sandtris_siren = {
    .wave = WAVE_SQUARE, .cents = 2400, .level = 11, .decay_ms = 170, .release_ms = 60,
    .cutoff_hz = 2200, .bend = -3, .bend_ms = 70, .pan = 60,
};

const Patch sandtris_harp = {
    .wave = WAVE_SAW, .level = 30, .decay_ms = 480, .sustain = 20, .release_ms = 110,
    .cutoff_hz = 1100, .sweep = 20, .sweep_ms = 140, .echo = 35,
};

const Patch sandtris_bell = {
    .wave = WAVE_SINE, .fm_ratio = 5, .fm_depth = 14, .level = 20, .decay_ms = 650, .sustain = 22,
    .release_ms = 140, .sweep_ms = 500, .echo = 45,
};

const Patch sandtris_flute = {
    .wave = WAVE_TRIANGLE, .level = 17, .attack_ms = 25, .decay_ms = 300, .sustain = 70,
    .release_ms = 70, .vibrato = 18, .echo = 40,
};

const Patch sandtris_reed = {
    .wave = WAVE_SAW, .level = 18, .attack_ms = 12, .decay_ms = 250, .sustain = 70,
    .release_ms = 50, .cutoff_hz = 2600, .resonance = 40, .bend = -1, .bend_ms = 40,
    .vibrato = 16, .echo = 25,
};
/* clang-format on */
