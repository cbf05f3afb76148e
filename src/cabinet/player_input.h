/* From the panel to what a game is given. */
#pragma once

#include "cabinet/cabinet.h"

/* For the game that is being played. */
void player_inputs_read(const Cabinet *cabinet, PlayerInput inputs[MAX_PLAYERS]);
