/* "Hourglass", in E minor: verse, verse, chorus, bridge, chorus. */
#include "games/sandtris/music.h"

#include "synth/instruments.h"
#include "synth/song.h"

/* clang-format off */
#define EM "E3+G3+B3+D4 "
#define C  "C3+E3+G3+B3 "
#define G  "G2+B2+D3+A3 "
#define D  "D3+F#3+A3+E4 "
#define AM "A2+C3+E3+G3 "
#define BM "B2+D3+F#3+A3 "
#define B7 "B2+D#3+F#3+A3 "
#define F  "F3+A3+C4+E4 "

#define VERSE_CHORDS  EM C G D EM C
#define CHORUS_CHORDS C D BM EM AM D G B7
#define BRIDGE_CHORDS AM EM F C AM EM F B7

#define VERSE \
    "B4  -   -   E5  -   -   F#5 -   G5! -   -   -   F#5 -   D5  -   |" \
    "E5  -   -   -   -   -   B4  -   -   -   -   -   .   .   G4? A4  |" \
    "B4  -   -   D5  -   -   E5  -   G5! -   -   -   A5  -   G5  -   |" \
    "F#5 -   -   -   -   -   D5  -   -   -   -   -   .   .   G4? A4  |" \
    "B4  -   -   E5  -   -   F#5 -   G5! -   -   -   F#5 -   D5  -   |" \
    "E5  -   -   G5  -   -   B5! -   -   -   -   -   A5  -   G5  -   |"
#define QUESTION \
    "A5  -   -   E5  -   -   C5  -   E5  -   -   -   D5  -   C5  -   |" \
    "B4  -   -   -   -   -   D#5 -   -   -   F#5 -   -   -   .   .   |"
#define ANSWER \
    "F#5 -   -   A5  -   -   F#5 -   D5  -   -   -   E5  -   F#5 -   |" \
    "E5  -   -   -   -   -   -   -   -   -   .   .   B4? D5? E5  F#5 |"
#define CHORUS \
    "G5! .   G5  -   .   G5  -   A5  -   -   B5  -   G5  -   E5  -   |" \
    "F#5! .  F#5 -   .   F#5 -   G5  -   -   A5  -   F#5 -   D5  -   |" \
    "D5! .   D5  -   .   D5  -   E5  -   -   F#5 -   A5  -   F#5 -   |" \
    "G5  -   -   F#5 -   -   E5  -   -   -   -   -   .   .   B4? D5  |" \
    "E5! .   E5  -   .   E5  -   G5  -   -   A5  -   C6  -   B5  -   |" \
    "A5  -   -   F#5 -   -   D5  -   -   -   F#5 -   A5  -   -   -   |" \
    "B5! -   -   G5  -   -   D5  -   -   -   G5  -   B5  -   A5  -   |" \
    "F#5 -   -   -   -   -   -   -   D#5 -   -   -   B4  -   .   .   |"
#define BRIDGE \
    "C5  -   -   -   -   -   -   -   -   -   -   -   B4  -   A4  -   |" \
    "G4  -   -   -   -   -   B4  -   -   -   -   -   -   -   .   .   |" \
    "A4  -   -   -   -   -   -   -   C5  -   -   -   E5  -   F5  -   |" \
    "E5  -   -   -   -   -   -   -   -   -   -   -   .   .   .   .   |" \
    "C5  -   -   -   -   -   -   -   E5  -   -   -   A5  -   -   -   |" \
    "G5  -   -   -   -   -   E5  -   -   -   -   -   B4  -   -   -   |" \
    "C5  -   -   F5  -   -   A5  -   -   -   -   -   G5  -   F5  -   |" \
    "F#5 -   -   -   -   -   -   -   .   .   B4  -   D#5 -   F#5 -   |"

static const char tune[] = VERSE QUESTION VERSE ANSWER CHORUS BRIDGE CHORUS;

#define BACKBEAT ". . . . x . . . . . . . x . . . |"
#define FILL     ". . . . x . . x? . . x? . x x? x x! |"

static const Patch marimba = {
    .wave = WAVE_SINE, .fm_ratio = 3, .fm_depth = 17, .level = 24, .decay_ms = 420, .sustain = 22,
    .release_ms = 110, .sweep_ms = 190, .echo = 35,
};

static const Patch descant = {
    .wave = WAVE_TRIANGLE, .cents = 1200, .level = 6, .attack_ms = 10, .decay_ms = 250,
    .sustain = 50, .release_ms = 30, .vibrato = 16, .pan = -45, .echo = 30,
};

static const Patch siren = {
    .wave = WAVE_SQUARE, .cents = 2400, .level = 11, .decay_ms = 170, .release_ms = 60,
    .cutoff_hz = 2200, .bend = -3, .bend_ms = 70, .pan = 60,
};

const Song sandtris_song = {
    .bar_ms = 2000, .pulses_per_bar = 16, .hurry = 22, .brighten = 6,
    .chords = VERSE_CHORDS AM B7 VERSE_CHORDS D EM CHORUS_CHORDS BRIDGE_CHORDS CHORUS_CHORDS,
    .parts = {
        {&marimba,           16, tune, .below = 30},
        {&instrument_lead,   16, tune, .from = 30},
        {&descant,           16, tune, .from = 75},
        {&instrument_pad,     8, "2+3+4 - - - - - - ."},
        {&instrument_pluck,  16, "4^ 3^? 2^? 4 3? 2? 1^ 3? 4^ 3^? 2^? 4 3? 2? 3 4?", .from = 45},
        {&instrument_bass,   16, "1! - - - . . 1 - . . 3 - 1^ . 3 .", .below = 60},
        {&instrument_bass,   16, "1! . 1 1^? 1 . 1^ 1? 1! . 1 1^? 3 . 1^ 3?", .from = 60},
        {&instrument_kick,    8, "x . . x? x . . .", .below = 45},
        {&instrument_kick,    4, "x x x x", .from = 45},
        {&instrument_snare,  16, BACKBEAT BACKBEAT BACKBEAT FILL, .from = 15},
        {&instrument_shaker,  8, "x? x x? x x? x x? x!", .below = 60},
        {&instrument_hat,    16, "x? x? x! x? x? x? x! x? x? x? x! x? x? x? x! x", .from = 60},
        {&siren,              8, ". 1 . 1 . 1 . 1", .from = 88},
    },
};
/* clang-format on */
