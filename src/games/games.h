/* The table of games, and room for a running one or its bot. */
#pragma once

#include "games/game.h"

constexpr int GAME_COUNT = 4;

extern const GameKind *const games[GAME_COUNT];

typedef struct {
    int kind; /* index in games[] */
    GameSetup setup;
    alignas(max_align_t) unsigned char state[GAME_STATE_BYTES];
} Game;

typedef struct {
    alignas(max_align_t) unsigned char state[BOT_STATE_BYTES];
} Bot;

/* The index of the game with that name, or -1. */
[[nodiscard]] int game_named(const char *name);

void game_start(Game *game, int kind, GameSetup setup);
void game_tick(Game *game, const PlayerInput inputs[MAX_PLAYERS], Cues *cues);
GameStatus game_status(const Game *game);
Hash game_hash(const Game *game, Hash hash);

void bot_start(Bot *bot, const Game *game, BotSetup setup);
PlayerInput bot_think(Bot *bot, const Game *game);
