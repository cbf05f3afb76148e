/* Short cuts through a player's visit. */
#pragma once

#include "support/rig.h"

/* Coin settings with only that game on offer. */
Settings visits_only(const char *game);

/* From attract mode, with one game on offer and a credit to hand, to the first tick of play. */
void visits_start(Rig *rig);
/* Plays Sandtris well until it scores, then badly until it ends. Returns the score. */
uint32_t visits_score_and_lose(Rig *rig);
/* A copy, for the caller to free, of a cabinet whose one game of Sandtris has just been lost. */
Rig *visits_at_game_over();

/* Shows any screen at once, with a game to show if it needs one. Going to play spends a credit. */
void visits_jump_to(Rig *rig, ScreenId screen);
