/* Sprint's song, "Camel Derby", a gallop in G major. */
#include "games/sandtris/music/arrangement.h"

/* clang-format off */
#define VERSE_CHORDS  G G C G EM C D D
#define CHORUS_CHORDS C D G EM C D G G
#define BRIDGE_CHORDS EM BM C G AM BM C D

#define VERSE \
    "G4  B4  D5  G5! -   D5  G5  A5  | B5! -   G5  -   D5  -   -   .   |" \
    "C5  E5  G5  C6! -   G5  E5  G5  | D5  -   G5  -   B4  -   -   .   |" \
    "B4  E5  G5  B5! -   A5  G5  E5  | G5  -   E5  -   C5  -   E5  G5  |" \
    "F#5 -   D5  F#5 A5  -   F#5 A5  | D6! -   -   -   A5  -   .   .   |"
#define CHORUS \
    "G5! .   G5  G5  E5  -   G5  -   | A5! .   A5  A5  F#5 -   A5  -   |" \
    "B5! -   D6  -   B5  A5  G5  A5  | B5  -   G5  -   E5  -   -   .   |" \
    "G5! .   G5  G5  E5  -   C6  -   | A5! .   A5  A5  F#5 -   D6  -   |" \
    "B5  A5  G5  D5  B4  D5  G5  A5  | G5! -   -   -   -   -   .   .   |"
#define BRIDGE \
    "E5  -   -   F#5 G5  -   E5  -   | F#5 -   -   D5  B4  -   -   .   |" \
    "C5  -   -   D5  E5  -   G5  -   | D5  -   -   B4  G4  -   -   .   |" \
    "A4  B4  C5  E5  A5  -   E5  -   | B4  D5  F#5 A5  B5  -   F#5 -   |" \
    "C5  E5  G5  B5  C6  -   G5  -   | A5  -   F#5 -   D5  -   .   .   |"

static const char tune[] = VERSE VERSE CHORUS BRIDGE VERSE CHORUS;

const Song sandtris_sprint_songs[] = ARRANGEMENTS(1550,
    VERSE_CHORDS VERSE_CHORDS CHORUS_CHORDS BRIDGE_CHORDS VERSE_CHORDS CHORUS_CHORDS, tune, 8,
    {&instrument_bass,    8, "1! - 3v 1? 1! - 3v 3v?", .below = 60},
    {&instrument_bass,   16, "1! . 1? 1? 3 . 3? 3? 1^! . 1? 1? 3 . 3? 3?", .from = 60},
    {&instrument_kick,    4, "x . x .", .below = 45},
    {&instrument_kick,    4, "x x x x", .from = 45},
    {&instrument_snare,   8, ". . x? . . . x x?", .from = 15},
    {&instrument_shaker, 16, "x! . x? x? x . x? x? x! . x? x? x . x? x?", .below = 60},
    {&instrument_hat,    16, "x! . x x x! . x x x! . x x x! . x x", .from = 60});
/* clang-format on */
