#include "cabinet/scores.h"

#include <string.h>

int score_table_count()
{
    return game_count * TABLES_A_GAME;
}

TableId score_table_id(int number)
{
    return (TableId){number / TABLES_A_GAME, (Difficulty)(number / MAX_PLAYERS % DIFFICULTY_COUNT),
                     number % MAX_PLAYERS + 1};
}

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

int score_table_find(const ScoreTable *table, const ScoreEntry *entry)
{
    for (int place = 0; place < table->count; place++) {
        const ScoreEntry *other = &table->entries[place];
        if (other->score == entry->score && strcmp(other->initials, entry->initials) == 0)
            return place;
    }
    return -1;
}

int scores_count(const Scores *scores)
{
    int count = 0;
    for (int i = 0; i < score_table_count(); i++)
        count += SCORE_TABLE(scores, score_table_id(i))->count;
    return count;
}

Hash score_table_hash(const ScoreTable *table, Hash hash)
{
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *entry = &table->entries[i];
        hash = hash_bytes(hash_int(hash, entry->score), entry->initials, INITIALS_LENGTH);
        hash = hash_bytes(hash, entry->partner, strlen(entry->partner));
    }
    return hash_int(hash, table->count);
}

Hash scores_hash(const Scores *scores, Hash hash)
{
    for (int i = 0; i < score_table_count(); i++)
        hash = score_table_hash(SCORE_TABLE(scores, score_table_id(i)), hash);
    return hash;
}
