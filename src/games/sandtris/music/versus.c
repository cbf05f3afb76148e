/* Versus's song, "Two Gates", in which every phrase is a challenge or its reply. */
#include "games/sandtris/music/arrangement.h"

/* clang-format off */
#define VERSE_CHORDS  EM F EM F AM G F B7
#define CHORUS_CHORDS AM EM B7 EM AM EM C B7
#define BRIDGE_CHORDS C C BM BM AM F B7 B7

#define VERSE \
    "E5! .   E5  E5  G5  -   E5  .   | F5! -   E5  -   C5  -   -   .   |" \
    "E4! .   E4  E4  G4  -   B4  .   | C5! -   A4  -   F4  -   -   .   |" \
    "A5! .   A5  A5  C6  -   A5  .   | B5  -   G5  -   D5  -   G5  -   |" \
    "A5  -   F5  -   C5  -   F5  E5  | D#5 -   -   -   B4  -   -   .   |"
#define CHORUS \
    "A5! -   -   E5  A5  B5  C6  -   | B5  -   -   G5  E5  -   -   .   |" \
    "F#5! -   -   B4  F#5 G5  A5  -   | G5  -   F#5 -   E5  -   -   .   |" \
    "A5! -   -   E5  A5  B5  C6  -   | B5  -   -   G5  B5  -   E6  -   |" \
    "C6  -   B5  -   G5  -   E5  -   | F#5 .   F#5 F#5 B5! -   -   .   |"
#define BRIDGE \
    "G4  -   -   -   C5  -   -   -   | E5  -   D5  C5  B4  -   -   .   |" \
    "F#4 -   -   -   B4  -   -   -   | D5  -   B4  A4  F#4 -   -   .   |" \
    "E4  -   A4  -   C5  -   E5  -   | F5  -   -   -   E5  -   C5  -   |" \
    "B4  .   B4  B4  D#5 .   D#5 D#5 | F#5 .   F#5 F#5 A5  -   -   .   |"

static const char tune[] = VERSE VERSE CHORUS BRIDGE VERSE CHORUS;

const Song sandtris_versus_songs[] = ARRANGEMENTS(1800,
    VERSE_CHORDS VERSE_CHORDS CHORUS_CHORDS BRIDGE_CHORDS VERSE_CHORDS CHORUS_CHORDS, tune, 8,
    {&instrument_bass,    8, "1! - . 1 1 - 3v .", .below = 60},
    {&instrument_bass,   16, "1! . 1 1 1! . 1 1 1! . 1 1 3 . 2 .", .from = 60},
    {&instrument_kick,    8, "x! . . x x . . .", .below = 45},
    {&instrument_kick,    8, "x! . x? x x . x x?", .from = 45},
    {&instrument_snare,  16, ". . . . . . . . x! . . . . . x? x?", .from = 15},
    {&instrument_shaker, 16, "x . x? x? x . x? x? x . x? x? x . x? .", .below = 60},
    {&instrument_hat,    16, "x! . x x x! . x x x! . x x x! . x x", .from = 60});
/* clang-format on */
