/* Timed's song, "Water Clock", which ticks like one. */
#include "games/sandtris/music/arrangement.h"

/* clang-format off */
#define VERSE_CHORDS  EM BM C G AM EM C D
#define CHORUS_CHORDS G D EM C G D C B7
#define BRIDGE_CHORDS AM BM C D AM BM C B7

#define VERSE \
    "E5  .   B4  .   E5  .   G5  F#5 | D5  .   B4  .   F#5 -   -   .   |" \
    "E5  .   C5  .   E5  .   G5  A5  | B5  .   G5  .   D5  -   -   .   |" \
    "C6  .   A5  .   E5  .   A5  C6  | B5  .   G5  .   E5  .   G5  B5  |" \
    "G5  -   E5  -   C5  -   E5  G5  | F#5 -   A5  -   D5  -   -   .   |"
#define CHORUS \
    "D5  G5  B5! -   -   A5  G5  -   | A5  -   F#5 -   D5  -   -   .   |" \
    "B4  E5  G5! -   -   F#5 E5  -   | G5  -   E5  -   C5  -   -   .   |" \
    "D5  G5  B5! -   -   C6  D6  -   | A5  -   F#5 -   A5  -   -   .   |" \
    "G5  A5  G5  E5  -   C5  E5  -   | D#5 -   F#5 -   B4  -   -   .   |"
#define BRIDGE \
    "A4  -   E5  -   A4  -   E5  -   | B4  -   F#5 -   B4  -   D5  -   |" \
    "C5  -   G5  -   C5  -   G5  -   | D5  -   A5  -   F#5 -   -   .   |" \
    "A5  -   E5  -   C5  -   E5  -   | B5  -   F#5 -   D5  -   F#5 -   |" \
    "C6  -   G5  -   E5  -   G5  -   | B5  -   A5  -   F#5 -   D#5 .   |"

static const char tune[] = VERSE VERSE CHORUS BRIDGE VERSE CHORUS;

const Song sandtris_timed_songs[] = ARRANGEMENTS(1900,
    VERSE_CHORDS VERSE_CHORDS CHORUS_CHORDS BRIDGE_CHORDS VERSE_CHORDS CHORUS_CHORDS, tune, 8,
    {&instrument_bass,    8, "1! - 3v - 1 - 3v -", .below = 60},
    {&instrument_bass,    8, "1! 1^? 3 1^? 1! 1^? 3 2", .from = 60},
    {&instrument_kick,    4, "x . x .", .below = 45},
    {&instrument_kick,    4, "x x x x", .from = 45},
    {&instrument_snare,   4, ". x? . x", .from = 30},
    {&instrument_hat,     4, "x! x x! x", .below = 60},
    {&instrument_hat,     8, "x! x x! x x! x x! x", .from = 60});
/* clang-format on */
