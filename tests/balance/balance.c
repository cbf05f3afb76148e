/* Prints how long the bots last at each game whose name contains the argument, as a table. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/games.h"

constexpr int GAMES = 25;
constexpr int FIRST_SEED = 1000;
constexpr int ENDLESS_TICKS = 60 * TICKS_PER_MINUTE;

static const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};

static int seconds_lasted(int kind, GameSetup setup, Skill skill, bool trackball)
{
    static Game game;
    static Bot bot;
    game_start(&game, kind, setup);
    bot_start(&bot, &game, (BotSetup){.seed = ~setup.seed, .skill = skill, .trackball = trackball});
    int ticks = 0;
    for (; !game_status(&game).over; ticks++) {
        if (ticks == ENDLESS_TICKS) {
            fprintf(stderr, "%s with seed %u did not end\n", games[kind]->name, setup.seed);
            exit(EXIT_FAILURE);
        }
        game_tick(&game, (PlayerInput[MAX_PLAYERS]){bot_think(&bot, &game)}, &(Cues){});
    }
    return ticks / TICKS_PER_SECOND;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Prints the median, and returns the longest. */
static int measure(int kind, Difficulty difficulty, Skill skill, bool trackball)
{
    int seconds[GAMES];
    for (int game = 0; game < GAMES; game++) {
        GameSetup setup = {.seed = (uint32_t)(FIRST_SEED + game),
                           .players = 1,
                           .difficulty = difficulty,
                           .options = {true}};
        seconds[game] = seconds_lasted(kind, setup, skill, trackball);
    }
    qsort(seconds, GAMES, sizeof seconds[0], compare_ints);
    printf(trackball ? " / %d |" : " %d", seconds[GAMES / 2]);
    return seconds[GAMES - 1];
}

static void print_row(int kind, Difficulty difficulty)
{
    printf("| %s | %s |", games[kind]->title, difficulty_names[difficulty]);
    int longest = 0;
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_GOOD; skill++) {
        longest = max_int(longest, measure(kind, difficulty, skill, false));
        longest = max_int(longest, measure(kind, difficulty, skill, true));
    }
    printf(" %d |\n", longest);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    printf("Median seconds over %d games, stick / trackball\n\n", GAMES);
    puts("| Game | Difficulty | Novice | Average | Good | Longest game |");
    puts("| --- | --- | --- | --- | --- | --- |");
    for (int kind = 0; kind < game_count; kind++) {
        if (!strstr(games[kind]->name, word))
            continue;
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            print_row(kind, difficulty);
    }
    return EXIT_SUCCESS;
}
