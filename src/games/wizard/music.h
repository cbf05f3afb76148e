/* Sand Wizard's tune, arranged for each stage. Each arrangement has the tune as its first part. */
#pragma once

#include "games/wizard/stages.h"
#include "synth/cue.h"

/* The first stage's arrangement also stands for the game as a whole. */
extern const Song wizard_song;
extern const Song *const wizard_stage_songs[STAGE_KINDS];
