/* Ways to take a rig through a player's visit. Anything that cannot be done fails the test. */
#pragma once

#include "support/rig.h"

/* Gives the settings of a coin cabinet with that one game. */
Settings visits_only(const char *game);
/* Gives a cabinet with that one game, and so many credits waiting; 0 gives free play. */
Rig *visits_rig(const char *game, int credits);

/* Presses Start, and waits out the how-to card and the countdown. */
void visits_start(Rig *rig);
void visits_wait_for_control(Rig *rig);
/* Lets the bot score, and then drops pieces in one place until the game is over. */
uint32_t visits_score_and_lose(Rig *rig);
/* Gives a copy of a coin cabinet whose first game, Sandtris Classic, has just set a record. */
Rig *visits_at_game_over();

/* In a tiny game, presses that player's A so many times. */
void visits_press_a(Rig *rig, int player, int times);
/* Starts a tiny game, scores with so many presses, and ends it. */
void visits_play_tiny(Rig *rig, int presses);
/* Waits until the initials screen takes input. */
void visits_wait_to_sign(Rig *rig);
/* Types those letters on the initials screen, with the stick and button A. */
void visits_type(Rig *rig, const char *letters);

/* Shows any screen at once, with a game to show if it needs one. Going to play spends a credit. */
void visits_jump_to(Rig *rig, ScreenId screen);
