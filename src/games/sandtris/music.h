/* Sandtris's tune. */
#pragma once

#include "synth/cue.h"

extern const Song sandtris_song;
