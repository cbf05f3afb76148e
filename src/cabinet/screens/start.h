/* Answers the presses with which players start a game, join one or play again. */
#pragma once

#include "cabinet/screens/screen.h"

/* Whether either side's Start button itself went down this tick. */
bool start_button_pressed(const ScreenContext *context);
/* Whether Start, an action button or a tap came this tick. Not every panel has a Start button. */
bool start_is_asked_for(const ScreenContext *context);

/* Answers any of those by opening game select, or the only game. */
void start_on_press(ScreenContext *context);
/* Pays for the chosen game, and shows it. */
void start_chosen_game(ScreenContext *context);
/* Answers the other side's Start during a game. */
void start_challenger_on_press(ScreenContext *context);

/*
 * Moves on once a finished game needs no more signing: to the winner's next game, to the same game
 * again if the player has just asked for that and can pay, or else to the score table.
 */
void start_after_result(ScreenContext *context, bool again);
