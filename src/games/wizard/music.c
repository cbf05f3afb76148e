/* "Caravan of One": a reed flute in Hijaz on D, over a drone, tabla and wind. An oud answers it. */
#include "games/wizard/music.h"

#include "synth/instruments.h"
#include "synth/song.h"

/* clang-format off */
#define D  "D3+F#3+A3 "
#define GM "G2+Bb2+D3 "
#define CM "C3+Eb3+G3 "

#define CALL "D5 Eb5 F#5! . | G5 F#5 . . | Eb5 . F#5? Eb5 | D5 . . . |"

static const char tune[] =
    CALL
    "D5  F#5 G5   . | A5! .  . . | Bb5  A5 .    G5? | A5  . . . |"
    "A5  Bb5 C6!  . | Bb5 A5 . . | G5   .  A5?  G5  | F#5 . . . |"
    "G5  F#5 Eb5  . | C5  .  . . | Eb5  .  F#5? Eb5 | D5  . . . |"
    "D6! .   C6   . | Bb5 A5 . . | C6   .  Bb5  A5? | G5  . . . |"
    "G5  A5  Bb5  . | D6  .  . . | Eb6! D6 .    C6? | D6  . . . |"
    "C6  .   G5   . | Bb5 .  . . | G5   .  F#5  Eb5 | C5  . . . |"
    CALL;

#define LISTEN ". . . . . . . . . . . . . . . . |"
#define LISTEN_3 LISTEN LISTEN LISTEN

static const char answers[] =
    LISTEN_3 ". . . . D4! .  A3  Bb3 C4  .   D4  Eb4 D4! .  C4? D4  |"
    LISTEN_3 ". . . . A4! .  G4  F#4 G4  .   F#4 Eb4 D4! .  F#4 G4  |"
    LISTEN_3 ". . . . F#4 G4 A4! .   Bb4 A4  G4  F#4 G4  .  A4! .   |"
    LISTEN_3 ". . . . D4! D4? D4 .   Eb4 F#4 G4  A4  Bb4 C5 D5! .   |"
    LISTEN_3 ". . . . G4! .  D4  G4  A4  .   Bb4 A4  G4! .  F#4 G4  |"
    LISTEN_3 ". . . . D5! .  C5  Bb4 A4  .   Bb4 C5  D5! .  A4  .   |"
    LISTEN_3 ". . . . C4! .  Eb4 F#4 G4  F#4 Eb4 D4  C4! .  Bb3 C4  |"
    LISTEN_3 ". . . . A4! G4 F#4 Eb4 D4! .   C4  Eb4 D4! .  .   .   |";

static const Patch breath = {
    .wave = WAVE_NOISE, .level = 2, .attack_ms = 40, .decay_ms = 420, .release_ms = 100,
    .cutoff_hz = 2600, .resonance = 75, .echo = 40,
};

static const Patch flute = {
    .wave = WAVE_SQUARE, .width = 44, .level = 26, .attack_ms = 70, .decay_ms = 500, .sustain = 70,
    .release_ms = 330, .cutoff_hz = 1300, .bend = -1, .bend_ms = 110, .vibrato = 22, .echo = 55,
    .layer = &breath,
};

static const Patch oud = {
    .wave = WAVE_SAW, .level = 23, .decay_ms = 520, .release_ms = 200, .cutoff_hz = 800,
    .resonance = 30, .sweep = 24, .sweep_ms = 130, .pan = 40, .echo = 25,
};

static const Patch low_oud = {
    .wave = WAVE_SAW, .level = 14, .decay_ms = 330, .release_ms = 90, .cutoff_hz = 520,
    .resonance = 40, .sweep = 24, .sweep_ms = 110, .pan = -35,
};

/* The wandering filter picks out one harmonic after another, which small speakers can play. */
static const Patch drone = {
    .wave = WAVE_SAW, .level = 8, .attack_ms = 900, .sustain = 100, .release_ms = 1800,
    .cutoff_hz = 560, .resonance = 70, .gust = 7,
};

static const Patch wind_left = {
    .wave = WAVE_NOISE, .level = 6, .attack_ms = 2600, .sustain = 100, .release_ms = 4000,
    .cutoff_hz = 520, .resonance = 88, .gust = 8, .pan = -75,
};

static const Patch wind_right = {
    .wave = WAVE_NOISE, .level = 5, .attack_ms = 2000, .sustain = 100, .release_ms = 3500,
    .cutoff_hz = 900, .resonance = 92, .gust = -7, .pan = 75,
};

/* The tabla's low drum, whose note rises under the wrist, and its high one, tuned to the drone. */
static const Patch bayan = {
    .wave = WAVE_SINE, .fm_ratio = 2, .fm_depth = 12, .level = 24, .decay_ms = 480,
    .release_ms = 300, .sweep_ms = 200, .bend = -7, .bend_ms = 260, .pan = -15,
};

static const Patch dayan = {
    .wave = WAVE_SINE, .fm_ratio = 2, .fm_depth = 30, .level = 17, .decay_ms = 210,
    .release_ms = 150, .sweep_ms = 70, .bend = 2, .bend_ms = 20, .pan = 25, .echo = 15,
};

#define TABLA_ROLL "D4! . D4? D4 . D4? D4! . D4? D4? D4 . D4! . D4? D4? |"

const Song wizard_song = {
    .bar_ms = 3000, .pulses_per_bar = 16, .hurry = 36, .brighten = 7,
    .chords = D D CM D   D D GM D   D GM GM D   CM CM CM D
              GM GM CM GM   GM GM CM D   CM GM CM CM   D D CM D,
    .parts = {
        {&flute,              4, tune},
        {&oud,               16, answers},
        {&drone,              1, "D2+A2 | - | - | -"},
        {&wind_left,          1, "x | - | . | x? | - | - | ."},
        {&wind_right,         1, ". | x | - | . | x!"},
        {&bayan,              8, "A2 . . . . . . . | A2 . . . A2? . . .", .below = 35},
        {&bayan,             16, "A2! . . . . . A2 . A2 . . . . . A2? .", .from = 35},
        {&dayan,              8, ". . . D4 . . D4? . | . . . D4 . . D4 D4?", .below = 20},
        {&dayan,             16, ". . D4 . D4? . . . . . D4? . D4 . . D4?", .from = 20, .below = 60},
        {&dayan,             16, TABLA_ROLL, .from = 60},
        {&low_oud,           16, "1! . . 1 . . 3 . 1! . . 2 . 1? 3 .", .from = 45},
        {&instrument_shaker, 16, "x . x? x? x . x? . x . x? x? x . x! x?", .from = 70},
        {&instrument_pad,     8, "2 - - - 3 - - .", .from = 85},
    },
};
/* clang-format on */
