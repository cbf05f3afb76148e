/* Records the synthesiser and measures the recording. Amplitudes are shares of full scale. */
#pragma once

#include "synth/synth.h"

typedef struct {
    int16_t *stereo;
    int frames;
} Take;

enum { TAKE_LEFT, TAKE_RIGHT };

#define FULL_VOLUME .volume = 100, .music_volume = 100

/* Plays the cue, if it has an effect, and adds the next `ms` to a take, which starts zeroed. */
void take_record(Take *take, Synth *synth, Cue cue, Mix mix, int ms);
/* The same, with a new take and a new synthesiser. */
Take take_of(Cue cue, Mix mix, int ms);
void take_free(Take take);

/* A view, which is not to be freed. */
Take take_part(Take take, int from_ms, int to_ms);

double take_peak(Take take, int side);
double take_offset(Take take);
/* The amplitude of one frequency on the left. */
double take_tone(Take take, double hz);
/* The largest change of slope from one sample to the next. A click of height h gives about h. */
double take_sharpest(Take take);

/* In LUFS, by ITU-R BS.1770's weighting, ungated: of the whole, and of its loudest 100 ms. */
double take_loudness(Take take);
double take_loudest_moment(Take take);

double note_hz(double note);
