#include "cabinet/records.h"

#include <string.h>

void records_offer(const Books *books, const Recording *recording)
{
    Recording *record = &books->records[recording->game];
    if (!scoring_beats(games[recording->game]->scoring, recording->score, record->score))
        return;
    memcpy(record, recording, offsetof(Recording, bytes) + recording->length);
    books->requests->save_records |= game_set_of(recording->game);
}

void records_drop(const Books *books, int game)
{
    books->records[game].score = 0;
    books->requests->save_records |= game_set_of(game);
}

const ScoreEntry *records_holder(const Recording *record, const Scores *scores)
{
    if (!record->score)
        return nullptr;
    TableId id = {record->game, record->setup.difficulty, record->players};
    const ScoreTable *table = SCORE_TABLE(scores, id);
    return score_table_best(table) == record->score ? &table->entries[0] : nullptr;
}

void records_prune(const Books *books)
{
    for (int game = 0; game < game_count; game++) {
        if (books->records[game].score && !records_holder(&books->records[game], books->scores))
            records_drop(books, game);
    }
}
