#include "cli/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    int game, difficulty, players;
} TableName;

/*
 * A spreadsheet would work out -A1 as a formula, and turn 007, 1E5 or 1-2 into a number or a date,
 * quoted or not. A leading apostrophe keeps them text.
 */
static const char *text_guard(const char *initials)
{
    return *initials && strspn(initials, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 0 ? "'" : "";
}

static void print_csv(const ScoreTable *table, TableName name)
{
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *entry = &table->entries[i];
        printf("%s,%s,%d,%d,%s%s,%" PRIu32 ",%s%s\n", games[name.game]->name,
               setting_difficulty_name(name.difficulty), name.players, i + 1,
               text_guard(entry->initials), entry->initials, entry->score,
               text_guard(entry->partner), entry->partner);
    }
}

static void print_rows(const ScoreTable *table, TableName name)
{
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *entry = &table->entries[i];
        printf("%-18s  %-10s  %7d  %5d  %-3s%c%-4s  %11s\n", games[name.game]->name,
               setting_difficulty_name(name.difficulty), name.players, i + 1, entry->initials,
               entry->partner[0] ? '+' : ' ', entry->partner,
               games[name.game]->scoring->print(entry->score).text);
    }
}

ExitStatus command_scores(const Options *options)
{
    Saved saved;
    ExitStatus status = command_saved(options, &saved);
    if (status != EXIT_DONE)
        return status;
    puts(options->csv ? "game,difficulty,players,place,initials,score,partner"
                      : "Game                Difficulty  Players  Place  Initials        Score");
    TableName name;
    for (name.game = 0; name.game < game_count; name.game++)
        for (name.difficulty = 0; name.difficulty < DIFFICULTY_COUNT; name.difficulty++)
            for (name.players = 1; name.players <= MAX_PLAYERS; name.players++)
                (options->csv ? print_csv : print_rows)(
                    &saved.scores.tables[name.game][name.difficulty][name.players - 1], name);
    return EXIT_DONE;
}
