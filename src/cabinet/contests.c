#include "cabinet/contests.h"

#include <string.h>

void contests_start(Contests *contests, const Contest *contest)
{
    contests_end(contests);
    contests->current = *contest;
    contests->current.table = (ScoreTable){};
    contests->running = true;
}

void contests_end(Contests *contests)
{
    if (!contests->running)
        return;
    memmove(&contests->past[1], contests->past, (MAX_PAST_CONTESTS - 1) * sizeof(Contest));
    contests->past[0] = contests->current;
    contests->past_count = min_int(contests->past_count + 1, MAX_PAST_CONTESTS);
    contests->shows_winner = contests->current.table.count > 0;
    contests->current = (Contest){};
    contests->running = false;
}

bool contests_cover(const Contests *contests, int game, int players)
{
    return contests->running && contests->current.game == game && players == 1;
}

const Contest *contests_on_show(const Contests *contests)
{
    if (contests->running)
        return &contests->current;
    bool has_winner = contests->past_count > 0 && contests->past[0].table.count > 0;
    return contests->shows_winner && has_winner ? &contests->past[0] : nullptr;
}

Hash contests_hash(const Contests *contests, Hash hash)
{
    const Contest *current = &contests->current;
    return HASH_INTS(score_table_hash(&current->table, hash), contests->running, current->game,
                     current->difficulty, current->seed, contests->shows_winner);
}
