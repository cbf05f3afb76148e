#include "cabinet/music.h"

#include "synth/instruments.h"
#include "synth/song.h"

const Song title_song = {
    .bar_ms = 1900,
    .pulses_per_bar = 16,
    .chords = "D3+F#3+A3 C3+E3+G3",
    .parts = {{&instrument_bell, 8, "D5 - - A5 - - G5 F#5 | G5 - E5 C5 - - . ."},
              {&instrument_bass, 8, "1 - . 1 3 - 1 ."},
              {&instrument_shaker, 8, "x x?"}},
};

const Song scores_song = {
    .bar_ms = 2400,
    .pulses_per_bar = 16,
    .chords = "F3+A3+C4 Bb2+D3+F3",
    .parts = {{&instrument_bell, 8, "A5 - C6 - G5 - F5 - | D5 - F5 - - - . ."},
              {&instrument_bass, 8, "1 - . 1 3 - 1 ."},
              {&instrument_shaker, 8, "x x?"}},
};
