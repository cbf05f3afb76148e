/* Plays whole games with no cabinet round them, and sums up the results. */
#pragma once

#include "games/games.h"
#include "support/newcomer.h"

typedef struct {
    int ticks; /* until it was over, its ending included */
    uint32_t score;
} GameResult;

/* Gives player 1's input for the coming tick. */
typedef PlayerInput Think(void *player, const Game *game);

/* Plays a game that has been started to its end. Exits if it lasts an hour. */
GameResult whole_game_play(Game *game, Think *think, void *player);
GameResult whole_game_by_bot(int kind, GameSetup setup, Skill skill, bool trackball);
GameResult whole_game_by_newcomer(int kind, GameSetup setup, NewcomerKind newcomer);

/* Sorts the values, and gives the one that many per cent of the way from least to most. */
int percentile(int *values, int count, int percent);
