#include "games/games.h"

#include <string.h>

const char *game_name(int kind)
{
    return kind < game_count ? games[kind]->name : nullptr;
}

int game_named(const char *name)
{
    for (int kind = 0; kind < game_count; kind++) {
        if (strcmp(games[kind]->name, name) == 0)
            return kind;
    }
    return -1;
}

GameOrder game_set_order(GameSet set)
{
    GameOrder order = {};
    for (int featured = 1; featured >= 0; featured--) {
        for (int kind = 0; kind < game_count; kind++) {
            if (game_set_has(set, kind) && games[kind]->featured == featured)
                order.kinds[order.count++] = kind;
        }
    }
    return order;
}

int game_option_count(int kind)
{
    int count = 0;
    while (count < MAX_GAME_OPTIONS && games[kind]->options[count].path)
        count++;
    return count;
}

GameSetup game_default_setup(int kind, uint32_t seed)
{
    GameSetup setup = {.seed = seed, .players = 1, .difficulty = DIFFICULTY_NORMAL};
    for (int i = 0; i < MAX_GAME_OPTIONS; i++)
        setup.options[i] = games[kind]->options[i].initial;
    return setup;
}

void game_start(Game *game, int kind, GameSetup setup)
{
    game->kind = kind;
    game->setup = setup;
    games[kind]->start(game->state, games[kind]->mode, &setup);
}

void game_tick(Game *game, const PlayerInput inputs[MAX_PLAYERS], Cues *cues)
{
    games[game->kind]->tick(game->state, inputs, cues);
}

GameStatus game_status(const Game *game)
{
    return games[game->kind]->status(game->state);
}

void game_draw(const Game *game, Canvas canvas, const GameLook *look)
{
    games[game->kind]->draw(game->state, canvas, look);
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
