/* From the panel to what a game is given, and back. */
#pragma once

#include "cabinet/cabinet.h"

/* For the game that is being played. */
void player_inputs_read(const Cabinet *cabinet, PlayerInput inputs[MAX_PLAYERS]);
/* Works that player's stick and buttons so as to give that input. */
void player_input_to_panel(PlayerInput input, int player, Panel *panel);
