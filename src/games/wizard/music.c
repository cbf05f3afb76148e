#include "games/wizard/music.h"

#include "synth/instruments.h"
#include "synth/song.h"

const Song wizard_song = {
    .bar_ms = 2600,
    .pulses_per_bar = 16,
    .chords = "D3+F#3+A3",
    .parts = {{&instrument_bell, 8, "D5 - Eb5 F#5 - - . . | G5 F#5 Eb5 D5 - - . ."},
              {&instrument_bass, 8, "1 - . 1 3 - 1 ."},
              {&instrument_shaker, 8, "x x?"}},
};
