/* The chords, instruments and arrangements that the songs share. All are in E minor or G major. */
#pragma once

#include "games/sandtris/music.h"
#include "synth/instruments.h"

extern const Patch sandtris_marimba, sandtris_harp, sandtris_bell;
extern const Patch sandtris_reed, sandtris_flute, sandtris_descant, sandtris_siren;

/* clang-format off */
#define EM "E3+G3+B3+D4 "
#define C  "C3+E3+G3+B3 "
#define G  "G2+B2+D3+A3 "
#define D  "D3+F#3+A3+E4 "
#define AM "A2+C3+E3+G3 "
#define BM "B2+D3+F#3+A3 "
#define B7 "B2+D#3+F#3+A3 "
#define F  "F3+A3+C4+E4 "

/* `soft` plays the tune while the game is calm, and `lead` takes over as it builds. */
#define ARRANGEMENT(bar, chord_line, tune, steps, soft, lead, arpeggio, ...) {        \
    .bar_ms = bar, .pulses_per_bar = 16, .hurry = 22, .brighten = 6,                  \
    .chords = chord_line,                                                             \
    .parts = {                                                                        \
        {&soft,             steps, tune, .below = 30},                                \
        {&lead,             steps, tune, .from = 30},                                 \
        {&sandtris_descant, steps, tune, .from = 75},                                 \
        {&instrument_pad,   8,     "2+3+4 - - - - - - ."},                            \
        {&instrument_pluck, 16,    arpeggio, .from = 45},                             \
        __VA_ARGS__,                                                                  \
        {&sandtris_siren,   8,     ". 1 . 1 . 1 . 1", .from = 88},                    \
    },                                                                                \
}

/* Gives every arrangement of a tune. The last arguments are the song's bass and drum parts. */
#define ARRANGEMENTS(bar, chord_line, tune, steps, ...) {                             \
    ARRANGEMENT(bar, chord_line, tune, steps, sandtris_marimba, instrument_lead,      \
                "4^ 3^? 2^? 4 3? 2? 1^ 3? 4^ 3^? 2^? 4 3? 2? 3 4?", __VA_ARGS__),     \
    ARRANGEMENT(bar, chord_line, tune, steps, sandtris_harp, sandtris_flute,          \
                "1 2? 3? 4 1^? 2^? 3^ 4^? 3^ 2^? 1^? 4 3? 2? 1 .", __VA_ARGS__),      \
    ARRANGEMENT(bar, chord_line, tune, steps, sandtris_bell, sandtris_reed,           \
                "1^ . 3? 1^ . 3? 2^ . 1^ . 3? 1^ . 4? 2^ 3^?", __VA_ARGS__),          \
}

#define BACKBEAT ". . . . x . . . . . . . x . . . |"
#define FILL     ". . . . x . . x? . . x? . x x? x x! |"
/* clang-format on */
