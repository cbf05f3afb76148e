/* Prints how long the bots last at Sandtris, as the table in docs/sandtris.md. */
#include <stdio.h>
#include <stdlib.h>

#include "games/sandtris/contest.h"

enum { GAMES = 25, FIRST_SEED = 1000, ENDLESS_TICKS = 60 * TICKS_PER_MINUTE };

static const char *const mode_names[MODE_COUNT] = {"Classic", "Speeding", "Versus"};
static const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};

static int seconds_lasted(SandtrisMode mode, GameSetup setup, Skill skill, bool trackball)
{
    static Contest contest;
    SandtrisBot bot;
    contest_start(&contest, mode, &setup);
    sandtris_bot_start(&bot, sandtris_tempers[skill], trackball, ~setup.seed);
    int ticks = 0;
    for (; !contest_is_decided(&contest); ticks++) {
        if (ticks == ENDLESS_TICKS) {
            fprintf(stderr, "%s with seed %u did not end\n", mode_names[mode], setup.seed);
            exit(EXIT_FAILURE);
        }
        PlayerInput inputs[MAX_PLAYERS] = {0};
        WellEvents events[MAX_PLAYERS];
        if (contest.phase == PHASE_PLAYING)
            inputs[0] = sandtris_bot_think(&bot, &contest.wells[0]);
        contest_tick(&contest, inputs, events);
    }
    return ticks / TICKS_PER_SECOND;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Prints the median, and returns the longest. */
static int measure(SandtrisMode mode, Difficulty difficulty, Skill skill, bool trackball)
{
    int seconds[GAMES];
    for (int game = 0; game < GAMES; game++) {
        GameSetup setup = {(uint32_t)(FIRST_SEED + game), 1, difficulty, true};
        seconds[game] = seconds_lasted(mode, setup, skill, trackball);
    }
    qsort(seconds, GAMES, sizeof seconds[0], compare_ints);
    printf(trackball ? " / %d |" : " %d", seconds[GAMES / 2]);
    return seconds[GAMES - 1];
}

static void print_row(SandtrisMode mode, Difficulty difficulty)
{
    printf("| %s | %s |", mode_names[mode], difficulty_names[difficulty]);
    int longest = 0;
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_GOOD; skill++) {
        longest = max_int(longest, measure(mode, difficulty, skill, false));
        longest = max_int(longest, measure(mode, difficulty, skill, true));
    }
    printf(" %d |\n", longest);
    fflush(stdout);
}

int main(void)
{
    printf("Median seconds over %d games, stick / trackball\n\n", GAMES);
    puts("| Mode | Difficulty | Novice | Average | Good | Longest game |");
    puts("| --- | --- | --- | --- | --- | --- |");
    for (SandtrisMode mode = 0; mode < MODE_COUNT; mode++)
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            print_row(mode, difficulty);
    return EXIT_SUCCESS;
}
