/* The tunes of the cabinet's own screens. */
#pragma once

#include "synth/cue.h"

extern const Song title_song, scores_song;
