/* Sand Wizard's tune. */
#pragma once

#include "synth/cue.h"

extern const Song wizard_song;
