/* One sounding note: an oscillator through a filter, under an envelope. */
#pragma once

#include "synth/filter.h"
#include "synth/oscillator.h"
#include "synth/patch.h"

typedef struct {
    Patch patch;
    int pitch;        /* MIDI */
    float held_ms;    /* until its release begins */
    float strength;   /* 1 for an ordinary note */
    float brightness; /* semitones added to the cutoff */
} Note;

/* A zeroed voice is silent. */
typedef struct {
    Oscillator oscillator;
    Filter filter;
    Note note;
    bool sounding;
    float age_ms;
    float loudness; /* where its envelope has got to, as an amplitude */
    float gain;     /* at the end of the last block */
    float left, right;
} Voice;

void voice_start(Voice *voice, const Note *note, uint32_t seed);

/* Makes the note die away within `release_ms`. */
void voice_release(Voice *voice, int release_ms);

/* Adds the next block to the bus. A change of `volume` is spread over the block. */
void voice_render(Voice *voice, float volume, Bus *bus);
