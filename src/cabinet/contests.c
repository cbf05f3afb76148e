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

const Contest *contests_latest(const Contests *contests)
{
    return contests->running ? &contests->current : &contests->past[0];
}

const Contest *contests_on_show(const Contests *contests)
{
    const Contest *latest = contests_latest(contests);
    bool has_winner_to_show = contests->shows_winner && latest->table.count > 0;
    return contests->running || has_winner_to_show ? latest : nullptr;
}

Hash contests_hash(const Contests *contests, Hash hash)
{
    const Contest *current = &contests->current;
    return HASH_INTS(score_table_hash(&current->table, hash), contests->running, current->game,
                     current->difficulty, current->seed, contests->shows_winner);
}
