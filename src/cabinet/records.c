#include "cabinet/records.h"

#include <string.h>

static void mark_changed(Cabinet *cabinet, int game)
{
    cabinet->demos.replays[game].under_way = false;
    cabinet->requests.save_records |= game_set_of(game);
}

void records_offer(Cabinet *cabinet, const Recording *recording)
{
    Recording *record = &cabinet->records[recording->game];
    if (!scoring_beats(games[recording->game]->scoring, recording->score, record->score))
        return;
    memcpy(record, recording, offsetof(Recording, bytes) + recording->length);
    mark_changed(cabinet, recording->game);
}

static void drop(Cabinet *cabinet, int game)
{
    cabinet->records[game].score = 0;
    mark_changed(cabinet, game);
}

const ScoreEntry *records_holder(const Cabinet *cabinet, int game)
{
    const Recording *record = &cabinet->records[game];
    if (!record->score)
        return nullptr;
    TableId id = {game, record->setup.difficulty, record->players};
    const ScoreTable *table = SCORE_TABLE(&cabinet->saved.scores, id);
    return score_table_best(table) == record->score ? &table->entries[0] : nullptr;
}

void records_prune(Cabinet *cabinet)
{
    for (int game = 0; game < game_count; game++) {
        if (cabinet->records[game].score && !records_holder(cabinet, game))
            drop(cabinet, game);
    }
}

bool records_replay(Cabinet *cabinet, int game, Cues *cues)
{
    if (!records_holder(cabinet, game))
        return false;
    Playback playback = demos_replay(&cabinet->demos, &cabinet->records[game], cues);
    if (playback == PLAYBACK_STALE)
        drop(cabinet, game);
    return playback == PLAYBACK_GOING;
}
