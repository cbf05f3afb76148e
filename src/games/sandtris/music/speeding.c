/* Speeding's song, "Slipface", whose phrases keep tumbling downhill. */
#include "games/sandtris/music/arrangement.h"

/* clang-format off */
#define VERSE_CHORDS  EM EM D D C C AM B7
#define CHORUS_CHORDS C G D EM C G AM B7
#define BRIDGE_CHORDS AM AM EM EM F F B7 B7

#define VERSE \
    "B5! -   G5  E5  .   E5  G5  B5  | A5  G5  F#5 G5  E5  -   -   .   |" \
    "A5! -   F#5 D5  .   D5  F#5 A5  | G5  F#5 E5  F#5 D5  -   -   .   |" \
    "G5! -   E5  C5  .   C5  E5  G5  | B5  -   G5  -   E5  -   C5  -   |" \
    "A4  C5  E5  A5  -   G5  E5  C5  | B4  -   D#5 -   F#5 -   A5  .   |"
#define CHORUS \
    "E5! -   -   G5  -   -   C6  -   | B5  -   -   G5  -   -   D5  -   |" \
    "F#5! -   -   A5  -   -   D6  -   | B5  -   A5  G5  E5  -   -   .   |" \
    "E5! -   -   G5  -   -   C6  -   | D6  -   B5  -   G5  -   B5  -   |" \
    "C6! B5  A5  -   E5  -   A5  -   | F#5 -   -   -   B5  -   -   .   |"
#define BRIDGE \
    "A4  .   A4  C5  -   A4  E5  -   | D5  C5  B4  C5  A4  -   -   .   |" \
    "G4  .   G4  B4  -   G4  E5  -   | D5  B4  A4  B4  G4  -   -   .   |" \
    "A4  .   A4  C5  -   A4  F5  -   | E5  -   C5  -   A5  -   F5  -   |" \
    "F#5 -   D#5 -   B4  -   D#5 -   | F#5 -   A5  -   B5  -   .   .   |"

static const char tune[] = VERSE VERSE CHORUS BRIDGE VERSE CHORUS;

const Song sandtris_speeding_songs[] = ARRANGEMENTS(1600,
    VERSE_CHORDS VERSE_CHORDS CHORUS_CHORDS BRIDGE_CHORDS VERSE_CHORDS CHORUS_CHORDS, tune, 8,
    {&instrument_bass,    8, "1! 1? 1 1? 1! 1? 3 1^?", .below = 60},
    {&instrument_bass,   16, "1! . 1 1? 1^ . 1 1? 1! . 1 1? 1^ . 3 1?", .from = 60},
    {&instrument_kick,    8, "x . . . x x? . .", .below = 45},
    {&instrument_kick,    8, "x . x x? x . x .", .from = 45},
    {&instrument_snare,  16, BACKBEAT BACKBEAT BACKBEAT FILL, .from = 15},
    {&instrument_hat,     8, "x? x x? x x? x x? x", .below = 60},
    {&instrument_hat,    16, "x! x? x x? x! x? x x? x! x? x x? x! x? x x", .from = 60});
/* clang-format on */
