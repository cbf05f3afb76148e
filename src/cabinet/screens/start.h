/* Answers the presses with which players start a game or join one. */
#pragma once

#include "cabinet/screens/screen.h"

/* Answers Start, and whatever stands in for it, by opening game select or the only game. */
void start_on_press(ScreenContext *context);
/* Pays for the chosen game, and shows it. */
void start_chosen_game(ScreenContext *context);
/* Answers the other side's Start during a game. */
void start_challenger_on_press(ScreenContext *context);
