#include "cabinet/music.h"

#include "synth/instruments.h"
#include "synth/song.h"

/* clang-format off */
#define A  "A2+C#3+E3 "
#define AM "A2+C3+E3 "
#define BB "Bb2+D3+F3 "
#define BM "B2+D3+F#3 "
#define C  "C3+E3+G3 "
#define D  "D3+F#3+A3 "
#define DM "D3+F3+A3 "
#define EM "E3+G3+B3 "
#define F  "F3+A3+C4 "
#define G  "G2+B2+D3 "
#define GM "G2+Bb2+D3 "

/* The title: a gallop in D that states its tune at once, since few will hear it to the end. */

#define FANFARE_CHORDS D C G D BB C D D
#define FANFARE \
    "D5!  - - - A4 -  D5  E5  F#5 - - - A5 - -  - |" \
    "G5!  - - - E5 -  G5  E5  C5  - - - E5 - -  - |" \
    "D5!  - - - B4 -  D5  G5  B5  - - - A5 - G5 - |" \
    "A5   - - - -  -  F#5 G5  A5  - - - .  . .  . |" \
    "Bb5! - - - F5 -  Bb5 F5  D5  - - - F5 - -  - |" \
    "G5!  - - - E5 -  G5  A5  C6  - - - G5 - C6 - |" \
    "D6!  - - - -  -  A5  F#5 D6  - - - -  - -  - |" \
    "-    - - - .  .  .   .   .   . . . .  . .  . |"
#define TRIO_CHORDS BM G D A BM G EM A
#define TRIO \
    "F#5 - - - - - -  - D5  - - - B4  - D5  - |" \
    "E5  - - - - - D5 - B4  - - - -   - .   . |" \
    "A4  - - - D5 - - - F#5 - - - G5  - F#5 - |" \
    "E5  - - - - - -  - -   - - - .   . D5  E5 |" \
    "F#5 - - - - - -  - B5  - - - A5  - F#5 - |" \
    "G5  - - - - - F#5 - D5 - - - -   - .   . |" \
    "E5  - - - G5 - - - B5  - - - A5  - G5  - |" \
    "A5  - - - - - E5 - C#5 - - - A4  - B4  C#5 |"

#define MARCH ". . . . x . . . . . . . x . . x? |"
#define ROLL  ". . . . x . . . x? x? x . x x? x x! |"

static const Patch second_trumpet = {
    .wave = WAVE_SAW, .cents = -1200, .level = 10, .attack_ms = 20, .sustain = 100,
    .release_ms = 50, .cutoff_hz = 1500, .vibrato = 10, .pan = -30, .echo = 20,
};

const Song title_song = {
    .bar_ms = 1800, .pulses_per_bar = 16,
    .chords = FANFARE_CHORDS TRIO_CHORDS,
    .parts = {
        {&instrument_lead,  16, FANFARE TRIO},
        {&second_trumpet,   16, FANFARE TRIO},
        {&instrument_pluck, 16, "1 2? 3? 1^ 2^? 3^? 1^^ 3^? 2^ 1^? 3? 2 3? 1^? 2^ 3^?"},
        {&instrument_pad,    8, "2+3 - - - - - - ."},
        {&instrument_bass,  16, "1! . 1 1? 1 . 1 1? 1! . 1 1? 3 . 1^ ."},
        {&instrument_kick,   8, "x . . . x x? . ."},
        {&instrument_snare, 16, MARCH MARCH MARCH ROLL},
        {&instrument_hat,    8, "x? x x? x x? x x? x!"},
    },
};

/* The score table: a music box in F, in six-eight time, to read names and choose letters by. */

#define HONOURS \
    "C5  - F5  A5 -  G5 | E5 - -  C5  - - | D5 - F5 Bb5 - A5 | G5 - - - - . |" \
    "A5  - F5  D5 -  F5 | E5 - A5 C6! - - | D6 - Bb5 F5 - A5 | G5 - - E5 - . |" \
    "C5  - F5  A5 -  C6 | C#6! - - A5 - - | D6 - A5 F5  - E5 | D5 - - F5 - . |" \
    "G5  - Bb5 D6 -  Bb5 | A5 - G5 E5 - G5 | F5 - -  -  - -  | .  . . A4? Bb4? B4? |"

static const Patch harp = {
    .wave = WAVE_TRIANGLE, .cents = 1200, .level = 12, .decay_ms = 650, .release_ms = 300,
    .pan = 40, .echo = 30,
};

static const Patch music_box = {
    .wave = WAVE_SINE, .fm_ratio = 4, .fm_depth = 14, .level = 22, .decay_ms = 1300,
    .release_ms = 450, .sweep_ms = 380, .pan = -10, .echo = 40,
};

const Song scores_song = {
    .bar_ms = 1500, .pulses_per_bar = 6,
    .chords = F AM BB C   DM AM BB C   F A DM BB   GM C F F,
    .parts = {
        {&music_box,         6, HONOURS},
        {&harp,              6, "1 3? 1^? 2^ 1^? 3?"},
        {&instrument_pad,    6, "2+3 - - - - ."},
        {&instrument_bass,   6, "1 - - 3? - ."},
        {&instrument_shaker, 6, "x . x? x . x?"},
    },
};
/* clang-format on */
