#include "cabinet/scores.h"

TableId game_table(const Game *game)
{
    return (TableId){game->kind, game->setup.difficulty, game_status(game).players};
}

int score_table_insert(ScoreTable *table, const Scoring *scoring, uint32_t score)
{
    int place = 0;
    while (place < table->count && !scoring_beats(scoring, score, table->entries[place].score))
        place++;
    if (score == 0 || place == TABLE_PLACES)
        return -1;
    table->count = min_int(table->count + 1, TABLE_PLACES);
    for (int i = table->count - 1; i > place; i--)
        table->entries[i] = table->entries[i - 1];
    table->entries[place] = (ScoreEntry){.score = score, .initials = NO_INITIALS};
    return place;
}

void score_table_remove(ScoreTable *table, int place)
{
    table->count--;
    for (int i = place; i < table->count; i++)
        table->entries[i] = table->entries[i + 1];
    table->entries[table->count] = (ScoreEntry){};
}

uint32_t score_table_best(const ScoreTable *table)
{
    return table->count ? table->entries[0].score : 0;
}
