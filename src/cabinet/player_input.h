/* From the panel to what a game is given, and back. */
#pragma once

#include "cabinet/visit.h"

/* Reads the panel for the game in progress. `speed` is the setting trackball.speed. */
void player_inputs_read(const Panel *panel, const Visit *visit, int speed, Size canvas,
                        PlayerInput inputs[MAX_PLAYERS]);
/* Works that player's stick and buttons so as to give that input. */
void player_input_to_panel(PlayerInput input, int player, Panel *panel);
