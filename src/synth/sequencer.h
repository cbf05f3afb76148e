/* Plays a song on a pool of voices, in time, with the parts that its intensity calls for. */
#pragma once

#include "synth/notation.h"
#include "synth/song.h"
#include "synth/voice_pool.h"

/* Starts zeroed. */
typedef struct {
    const Song *song;
    float wait_ms; /* until the next pulse */
    int pulse;     /* within the bar */
    int intensity; /* of this bar */
    Step chord;
    int chord_offset;
    int part_offsets[MAX_PARTS];
} Sequencer;

/* Starts the notes that fall in the coming block. A new song begins once the old one has faded. */
void sequencer_advance(Sequencer *sequencer, const Mix *mix, VoicePool *pool, Bus *bus);
