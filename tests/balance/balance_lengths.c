/* Prints how long newcomers and bots last at each game whose name contains the argument. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/settings.h"
#include "support/whole_game.h"

constexpr int GAMES = 25;
constexpr uint32_t FIRST_SEED = 1000;

static GameSetup setup_for(int kind, Difficulty difficulty, int game)
{
    Settings settings;
    settings_default(&settings);
    settings.cabinet.difficulty = difficulty;
    return settings_game_setup(&settings, kind, FIRST_SEED + (uint32_t)game);
}

static void print_newcomers(int kind)
{
    printf("| %s |", games[kind]->title);
    for (NewcomerKind newcomer = 0; newcomer < NEWCOMER_KINDS; newcomer++) {
        int seconds[GAMES];
        for (int game = 0; game < GAMES; game++) {
            GameSetup setup = setup_for(kind, DIFFICULTY_NORMAL, game);
            seconds[game] = whole_game_by_newcomer(kind, setup, newcomer).ticks / TICKS_PER_SECOND;
        }
        printf(" %d (%d to %d) |", percentile(seconds, GAMES, 50), percentile(seconds, GAMES, 0),
               percentile(seconds, GAMES, 100));
    }
    puts("");
}

/* Prints the median, and returns the longest. */
static int print_bot(int kind, Difficulty difficulty, Skill skill, bool trackball)
{
    int seconds[GAMES];
    for (int game = 0; game < GAMES; game++) {
        GameSetup setup = setup_for(kind, difficulty, game);
        seconds[game] = whole_game_by_bot(kind, setup, skill, trackball).ticks / TICKS_PER_SECOND;
    }
    printf(trackball ? " / %d |" : " %d", percentile(seconds, GAMES, 50));
    return percentile(seconds, GAMES, 100);
}

static void print_bots(int kind)
{
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        printf("| %s | %s |", games[kind]->title, setting_difficulty_name(difficulty));
        int longest = 0;
        for (Skill skill = SKILL_NOVICE; skill <= SKILL_GOOD; skill++) {
            longest = max_int(longest, print_bot(kind, difficulty, skill, false));
            longest = max_int(longest, print_bot(kind, difficulty, skill, true));
        }
        printf(" %d |\n", longest);
    }
}

static void print_rows(const char *word, void (*print)(int kind))
{
    for (int kind = 0; kind < game_count; kind++) {
        if (strstr(games[kind]->name, word))
            print(kind);
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    printf("Seconds over %d games: median (least to most)\n\n| Game |", GAMES);
    for (NewcomerKind newcomer = 0; newcomer < NEWCOMER_KINDS; newcomer++)
        printf(" %s |", newcomer_names[newcomer]);
    puts("\n| --- | --- | --- | --- | --- |");
    print_rows(word, print_newcomers);
    printf("\nMedian seconds over %d games, stick / trackball\n\n", GAMES);
    puts("| Game | Difficulty | Novice | Average | Good | Longest game |");
    puts("| --- | --- | --- | --- | --- | --- |");
    print_rows(word, print_bots);
    return EXIT_SUCCESS;
}
