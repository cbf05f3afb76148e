#include "games/sandtris/music.h"

#include "synth/instruments.h"
#include "synth/song.h"

const Song sandtris_song = {
    .bar_ms = 2000,
    .pulses_per_bar = 16,
    .chords = "E3+G3+B3 C3+E3+G3",
    .parts = {{&instrument_bell, 8, "B4 - E5 F#5 G5 - F#5 E5 | G5 - - E5 - - . ."},
              {&instrument_bass, 8, "1 - . 1 3 - 1 ."},
              {&instrument_shaker, 8, "x x?"}},
};
