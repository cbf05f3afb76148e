/*
 * A song, as text. Each part is a line of steps with spaces between them, which repeats when it
 * runs out:
 *
 *   D4 F#4 Bb3   a note; C4 is middle C          -   holds the last note for another step
 *   1 2 3 4      that note of the bar's chord    .   rests
 *   D4+A4 1+3    several at once                 x   a drum stroke, at middle C
 *   |            a bar line, which takes no time
 *
 * After a note, ^ and v move it up and down an octave, ! accents it and ? softens it.
 */
#pragma once

#include "synth/patch.h"

constexpr int MAX_PARTS = 14;

typedef struct {
    const Patch *patch; /* nullptr marks an unused part */
    int steps_per_bar;  /* must divide the song's pulses_per_bar */
    const char *steps;
    int from;  /* it joins in at this intensity */
    int below; /* and leaves at this one; 0 for never */
} SongPart;

struct Song {
    int bar_ms;
    int pulses_per_bar;
    int hurry;          /* per cent faster at full intensity */
    int brighten;       /* semitones by which every filter opens at full intensity */
    const char *chords; /* a step for each bar */
    SongPart parts[MAX_PARTS];
};
