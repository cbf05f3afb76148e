#include "games/games.h"

#include <string.h>

int game_named(const char *name)
{
    for (int kind = 0; kind < GAME_COUNT; kind++) {
        if (strcmp(games[kind]->name, name) == 0)
            return kind;
    }
    return -1;
}

void game_start(Game *game, int kind, GameSetup setup)
{
    game->kind = kind;
    game->setup = setup;
    games[kind]->start(game->state, &setup);
}

void game_tick(Game *game, const PlayerInput inputs[MAX_PLAYERS], Cues *cues)
{
    games[game->kind]->tick(game->state, inputs, cues);
}

GameStatus game_status(const Game *game)
{
    return games[game->kind]->status(game->state);
}

Hash game_hash(const Game *game, Hash hash)
{
    return games[game->kind]->hash(game->state, hash);
}

void bot_start(Bot *bot, const Game *game, BotSetup setup)
{
    games[game->kind]->bot_start(bot->state, &setup);
}

PlayerInput bot_think(Bot *bot, const Game *game)
{
    return games[game->kind]->bot_think(bot->state, game->state);
}
