/*
 * The tune is "Caravan of One", in Hijaz on D. It starts on a reed flute, which an oud answers,
 * over a drone, tabla and wind. Each later stage arranges it for other instruments.
 */
#include "games/wizard/music.h"

#include "synth/instruments.h"
#include "synth/song.h"

/* clang-format off */
#define D  "D3+F#3+A3 "
#define GM "G2+Bb2+D3 "
#define CM "C3+Eb3+G3 "

#define CALL "D5 Eb5 F#5! . | G5 F#5 . . | Eb5 . F#5? Eb5 | D5 . . . |"

/* The tune has two halves. A stage is too short for both, so some begin with the second. */
#define TUNE_A CALL \
    "D5  F#5 G5   . | A5! .  . . | Bb5  A5 .    G5? | A5  . . . |" \
    "A5  Bb5 C6!  . | Bb5 A5 . . | G5   .  A5?  G5  | F#5 . . . |" \
    "G5  F#5 Eb5  . | C5  .  . . | Eb5  .  F#5? Eb5 | D5  . . . |"
#define TUNE_B \
    "D6! .   C6   . | Bb5 A5 . . | C6   .  Bb5  A5? | G5  . . . |" \
    "G5  A5  Bb5  . | D6  .  . . | Eb6! D6 .    C6? | D6  . . . |" \
    "C6  .   G5   . | Bb5 .  . . | G5   .  F#5  Eb5 | C5  . . . |" CALL

#define CHORDS_A D D CM D      D D GM D     D GM GM D     CM CM CM D
#define CHORDS_B GM GM CM GM   GM GM CM D   CM GM CM CM   D D CM D

#define LISTEN ". . . . . . . . . . . . . . . . |"
#define LISTEN_3 LISTEN LISTEN LISTEN

#define ANSWERS_A \
    LISTEN_3 ". . . . D4! .  A3  Bb3 C4  .   D4  Eb4 D4! .  C4? D4  |" \
    LISTEN_3 ". . . . A4! .  G4  F#4 G4  .   F#4 Eb4 D4! .  F#4 G4  |" \
    LISTEN_3 ". . . . F#4 G4 A4! .   Bb4 A4  G4  F#4 G4  .  A4! .   |" \
    LISTEN_3 ". . . . D4! D4? D4 .   Eb4 F#4 G4  A4  Bb4 C5 D5! .   |"
#define ANSWERS_B \
    LISTEN_3 ". . . . G4! .  D4  G4  A4  .   Bb4 A4  G4! .  F#4 G4  |" \
    LISTEN_3 ". . . . D5! .  C5  Bb4 A4  .   Bb4 C5  D5! .  A4  .   |" \
    LISTEN_3 ". . . . C4! .  Eb4 F#4 G4  F#4 Eb4 D4  C4! .  Bb3 C4  |" \
    LISTEN_3 ". . . . A4! G4 F#4 Eb4 D4! .   C4  Eb4 D4! .  .   .   |"

static const char tune[] = TUNE_A TUNE_B, turned_tune[] = TUNE_B TUNE_A;
static const char chords[] = CHORDS_A CHORDS_B, turned_chords[] = CHORDS_B CHORDS_A;
static const char answers[] = ANSWERS_A ANSWERS_B, turned_answers[] = ANSWERS_B ANSWERS_A;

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

static const Patch twang = {
    .wave = WAVE_SAW, .cents = -1200, .level = 34, .decay_ms = 1700, .release_ms = 500,
    .cutoff_hz = 1200, .resonance = 25, .sweep = 14, .sweep_ms = 240, .bend = -2, .bend_ms = 70,
    .vibrato = 14, .echo = 55,
};

static const Patch hoof = {
    .wave = WAVE_TRIANGLE, .level = 16, .decay_ms = 60, .release_ms = 60, .bend = 5, .bend_ms = 15,
    .pan = 30,
};

static const Patch zither = {
    .wave = WAVE_SINE, .fm_ratio = 3, .fm_depth = 24, .level = 30, .decay_ms = 1500,
    .release_ms = 700, .sweep_ms = 600, .echo = 55,
};

static const Patch shawm = {
    .wave = WAVE_SAW, .level = 26, .attack_ms = 30, .decay_ms = 400, .sustain = 75,
    .release_ms = 300, .cutoff_hz = 1900, .resonance = 50, .bend = -1, .bend_ms = 40,
    .vibrato = 20, .echo = 40,
};

static const Patch glass_bell = {
    .wave = WAVE_SINE, .fm_ratio = 7, .fm_depth = 9, .level = 29, .decay_ms = 2000,
    .release_ms = 1200, .sweep_ms = 900, .echo = 70,
};

static const Patch glass_chime = {
    .wave = WAVE_SINE, .cents = 2400, .level = 8, .decay_ms = 380, .release_ms = 300, .pan = 50,
    .echo = 70,
};

static const Patch horn = {
    .wave = WAVE_SAW, .cents = -1200, .level = 33, .attack_ms = 60, .decay_ms = 500, .sustain = 80,
    .release_ms = 320, .cutoff_hz = 1700, .resonance = 25, .sweep = -14, .sweep_ms = 160,
    .vibrato = 10, .echo = 35,
};

static const Patch trumpet = {
    .wave = WAVE_SAW, .level = 24, .attack_ms = 20, .decay_ms = 300, .sustain = 70,
    .release_ms = 160, .cutoff_hz = 2800, .sweep = -10, .sweep_ms = 70, .vibrato = 12, .echo = 40,
};

static const Patch whistle = {
    .wave = WAVE_TRIANGLE, .level = 23, .attack_ms = 140, .sustain = 100, .release_ms = 700,
    .bend = -2, .bend_ms = 70, .vibrato = 26, .echo = 70,
};

#define DRONE {&drone, 1, "D2+A2 | - | - | -"}
#define TABLA_ROLL "D4! . D4? D4 . D4? D4! . D4? D4? D4 . D4! . D4? D4? |"

const Song wizard_song = {
    .bar_ms = 3000, .pulses_per_bar = 16, .hurry = 36, .brighten = 7, .chords = chords,
    .parts = {
        {&flute,              4, tune},
        {&oud,               16, answers},
        DRONE,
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

static const Song badlands_song = {
    .bar_ms = 2700, .pulses_per_bar = 16, .hurry = 20, .brighten = 4, .chords = turned_chords,
    .parts = {
        {&twang,    4, turned_tune},
        {&oud,     16, turned_answers},
        {&hoof,    16, "A5! . D5 D5? A5 . D5 D5? A5! . D5 D5? A5 . D5 D5?"},
        {&low_oud,  8, "1! . 3v . 1! . 3v 2v?"},
        {&bayan,    4, "A2! . A2 .", .from = 35},
        DRONE,
    },
};

static const Song city_song = {
    .bar_ms = 3000, .pulses_per_bar = 16, .hurry = 20, .brighten = 4, .chords = chords,
    .parts = {
        {&zither,            4, tune},
        {&instrument_pluck, 16, "1 2? 3? 1^ 3? 2? 1? 2? 1 2? 3? 2^ 1^? 3? 2? 3?"},
        {&instrument_pad,    2, "1+3 -"},
        {&bayan,             8, "A2! . . A2? . . A2 ."},
        {&dayan,             8, ". . D4 . . D4? . D4?", .from = 45},
        DRONE,
    },
};

static const Song storm_song = {
    .bar_ms = 2600, .pulses_per_bar = 16, .hurry = 18, .brighten = 3, .chords = turned_chords,
    .parts = {
        {&shawm,      4, turned_tune},
        {&low_oud,   16, "1! 1? 1? 1 1? 1? 3 1? 1! 1? 1? 2 1? 1? 3 2"},
        {&bayan,     16, "A2! . . A2 . . A2 . A2! . . . . . A2? ."},
        {&dayan,     16, TABLA_ROLL},
        {&wind_left,  1, "x | - | . | x? | - | - | ."},
    },
};

static const Song glass_song = {
    .bar_ms = 3000, .pulses_per_bar = 16, .hurry = 15, .brighten = 4, .chords = chords,
    .parts = {
        {&glass_bell,      4, tune},
        {&glass_chime,    16, "1 . 3? . 2^ . . 3? 1^ . 2? . 3 . 1^? ."},
        {&instrument_pad,  1, "1+2+3"},
        {&dayan,           8, ". . D5? . . . D5? D5?", .from = 55},
        DRONE,
    },
};

static const Song fire_song = {
    .bar_ms = 2500, .pulses_per_bar = 16, .hurry = 13, .brighten = 3, .chords = turned_chords,
    .parts = {
        {&horn,             4, turned_tune},
        {&instrument_bass, 16, "1 . 1? . . . 1 . 1 . 1? . . . 3v 2?"},
        {&instrument_kick,  8, "x . . x? x . . ."},
        {&dayan,           16, ". . . . D4! . . D4? . . . . D4! . D4? D4"},
        {&oud,             16, turned_answers},
    },
};

static const Song void_song = {
    .bar_ms = 3000, .pulses_per_bar = 16, .hurry = 25, .brighten = 7, .chords = chords,
    .parts = {
        {&whistle,           4, tune},
        {&instrument_pluck, 16, "1^ 3? 1? 1^? 3 1? 1^? 3? 2^ 3? 2? 2^? 3 2? 1^? 3?"},
        {&instrument_kick,  16, "x x? . . . . . . x x? . . . . . ."},
        {&instrument_pad,    1, "1+3"},
        DRONE,
    },
};

/* The finale quickens the tune's opening call into a fanfare. */
static const Song finale_song = {
    .bar_ms = 1560, .pulses_per_bar = 16, .chords = D D GM D   GM CM D D,
    .parts = {
        {&trumpet,           8, "D5 Eb5 F#5  - G5 F#5 A5  - | D6  - A5 - F#5 A5 D6  - |"
                                "Bb5  - A5 G5 Bb5 - D6  -   | A5  - - - F#5 G5 A5 . |"
                                "G5 A5 Bb5  - D6 - Bb5 -    | C6  - Eb6 - D6 C6 G5 - |"
                                "A5  - F#5 A5 D6  - A5 D6   | D6  - - - - - . ."},
        {&glass_chime,      16, "1 2 3 1^ 1 2 3 1^ 1 2 3 1^ 3 2^ 1^ 3"},
        {&instrument_bass,   8, "1? . 3v? . 1? . 3v? ."},
        {&dayan,            16, TABLA_ROLL},
    },
};
/* clang-format on */

const Song *const wizard_stage_songs[STAGE_KINDS] = {
    [STAGE_DUNES] = &wizard_song, [STAGE_BADLANDS] = &badlands_song, [STAGE_CITY] = &city_song,
    [STAGE_STORM] = &storm_song,  [STAGE_GLASS] = &glass_song,       [STAGE_FIRE] = &fire_song,
    [STAGE_VOID] = &void_song,    [STAGE_FINALE] = &finale_song};
