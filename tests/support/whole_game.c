#include "support/whole_game.h"

#include <stdio.h>
#include <stdlib.h>

constexpr int ENDLESS_TICKS = 60 * TICKS_PER_MINUTE;

GameResult whole_game_play(Game *game, Think *think, void *player)
{
    int ticks = 0;
    for (; !game_status(game).over; ticks++) {
        if (ticks == ENDLESS_TICKS) {
            fprintf(stderr, "%s with seed %u did not end\n", games[game->kind]->name,
                    game->setup.seed);
            exit(EXIT_FAILURE);
        }
        game_tick(game, (PlayerInput[MAX_PLAYERS]){think(player, game)}, &(Cues){});
    }
    return (GameResult){ticks, game_status(game).score};
}

static PlayerInput think_as_bot(void *bot, const Game *game)
{
    return bot_think(bot, game);
}

GameResult whole_game_by_bot(int kind, GameSetup setup, Skill skill, bool trackball)
{
    static Game game;
    static Bot bot;
    game_start(&game, kind, setup);
    bot_start(&bot, &game, (BotSetup){.seed = ~setup.seed, .skill = skill, .trackball = trackball});
    return whole_game_play(&game, think_as_bot, &bot);
}

static PlayerInput think_as_newcomer(void *newcomer, const Game *)
{
    return newcomer_think(newcomer);
}

GameResult whole_game_by_newcomer(int kind, GameSetup setup, NewcomerKind newcomer)
{
    static Game game;
    Newcomer player = newcomer_start(newcomer, setup.seed);
    game_start(&game, kind, setup);
    return whole_game_play(&game, think_as_newcomer, &player);
}

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

int percentile(int *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, compare_ints);
    return values[((count - 1) * percent + 50) / 100];
}
