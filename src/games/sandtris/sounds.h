/* Sandtris's effects. Those with a tune are in the songs' key, E minor. */
#pragma once

#include "synth/cue.h"

typedef enum {
    SANDTRIS_MOVE,
    SANDTRIS_DROP,
    SANDTRIS_LAND,
    SANDTRIS_CLEAR,
    SANDTRIS_CHAIN,
    SANDTRIS_BONUS,
    SANDTRIS_LEVEL,
    SANDTRIS_TIMER,
    SANDTRIS_WARNING,
    SANDTRIS_ALARM,
    SANDTRIS_ATTACK,
    SANDTRIS_POUR,
    SANDTRIS_PETRIFY,
    SANDTRIS_DRAIN,
    SANDTRIS_READY,
    SANDTRIS_GO,
    SANDTRIS_WIN,
    SANDTRIS_SOUND_COUNT,
} SandtrisSound;

extern const Effect sandtris_sounds[SANDTRIS_SOUND_COUNT];
