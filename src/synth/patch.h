/* An instrument, as plain data. Whatever is left at zero does nothing. */
#pragma once

#include "synth/cue.h"

typedef struct Patch {
    Wave wave;
    int width;    /* of a square, per cent; 0 for even */
    int fm_ratio; /* a sine is bent by another at this multiple of its pitch */
    int fm_depth; /* by this per cent of a turn, which dies away over sweep_ms */
    int cents;    /* above the written note */

    int level; /* on the scale of a Burst's */
    int attack_ms;
    int decay_ms; /* down to `sustain` */
    int sustain;  /* per cent */
    int release_ms;

    int cutoff_hz;
    int resonance;  /* 0 to 100 */
    bool high_pass; /* keeps what the filter would remove */
    int sweep;      /* semitones above cutoff_hz at which the filter starts */
    int sweep_ms;

    int bend; /* semitones from the note at which it starts */
    int bend_ms;
    int slide;   /* semitones that pitch and filter move over the attack and decay */
    int vibrato; /* cents, which grow in as the note is held */
    int gust;    /* semitones by which the filter slowly wanders */

    int pan;
    int echo; /* per cent */

    const struct Patch *layer; /* sounds along with it */
} Patch;
