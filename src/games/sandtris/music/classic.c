/* Classic's song, "Hourglass": verse, verse, chorus, bridge, chorus. */
#include "games/sandtris/music/arrangement.h"

/* clang-format off */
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

const Song sandtris_classic_songs[] = ARRANGEMENTS(2000,
    VERSE_CHORDS AM B7 VERSE_CHORDS D EM CHORUS_CHORDS BRIDGE_CHORDS CHORUS_CHORDS, tune, 16,
    {&instrument_bass,   16, "1! - - - . . 1 - . . 3 - 1^ . 3 .", .below = 60},
    {&instrument_bass,   16, "1! . 1 1^? 1 . 1^ 1? 1! . 1 1^? 3 . 1^ 3?", .from = 60},
    {&instrument_kick,    8, "x . . x? x . . .", .below = 45},
    {&instrument_kick,    4, "x x x x", .from = 45},
    {&instrument_snare,  16, BACKBEAT BACKBEAT BACKBEAT FILL, .from = 15},
    {&instrument_shaker,  8, "x? x x? x x? x x? x!", .below = 60},
    {&instrument_hat,    16, "x? x? x! x? x? x? x! x? x? x? x! x? x? x? x! x", .from = 60});
/* clang-format on */
