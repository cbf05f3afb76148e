/* The effects of the cabinet's own screens. */
#pragma once

#include "synth/cue.h"

extern const Effect sound_coin, sound_credit, sound_move, sound_confirm, sound_back, sound_refuse,
    sound_count, sound_go, sound_join, sound_game_over, sound_fanfare;
