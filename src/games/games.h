/* The table of games, and room for a running one or its bot. */
#pragma once

#include "games/game.h"

/* The table may grow to this many rows with no other change. */
constexpr int MAX_GAMES = 12;

extern const GameKind *const games[];
extern const int game_count;

/* Some of the games in the table, in the form that the setting cabinet.games has. */
typedef int GameSet;

static inline GameSet game_set_of(int kind)
{
    return 1 << kind;
}

static inline bool game_set_has(GameSet set, int kind)
{
    return set & game_set_of(kind);
}

static inline int game_set_count(GameSet set)
{
    return __builtin_popcount((unsigned)set);
}

typedef struct {
    int kinds[MAX_GAMES];
    int count;
} GameOrder;

/* Gives the games in the order that players meet them: the featured ones, and then the rest. */
GameOrder game_set_order(GameSet set);

typedef struct {
    int kind; /* index in games[] */
    GameSetup setup;
    alignas(max_align_t) unsigned char state[GAME_STATE_BYTES];
} Game;

typedef struct {
    alignas(max_align_t) unsigned char state[BOT_STATE_BYTES];
} Bot;

/* Gives nullptr after the last game. */
const char *game_name(int kind);
/* Gives the index of the game with that name, or -1. */
[[nodiscard]] int game_named(const char *name);

int game_option_count(int kind);
/* Gives the setup of a game for one, at normal difficulty, with every option at its default. */
GameSetup game_default_setup(int kind, uint32_t seed);

void game_start(Game *game, int kind, GameSetup setup);
void game_tick(Game *game, const PlayerInput inputs[MAX_PLAYERS], Cues *cues);
GameStatus game_status(const Game *game);
void game_draw(const Game *game, Canvas canvas, const GameLook *look);
Hash game_hash(const Game *game, Hash hash);

void bot_start(Bot *bot, const Game *game, BotSetup setup);
PlayerInput bot_think(Bot *bot, const Game *game);
