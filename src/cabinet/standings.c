#include "cabinet/standings.h"

/* The steps shrink towards the bottom of the table, where newcomers are. */
static uint32_t target_score(const GameKind *kind, int place)
{
    constexpr int TOP = TABLE_PLACES - 1;
    int height = TOP - place;
    int64_t span = (int64_t)kind->first_target - kind->last_target;
    int64_t score = kind->last_target + span * height * (height + 3) / (TOP * (TOP + 3));
    int round_to = score >= 3000 ? 100 : 10;
    return (uint32_t)(score - score % round_to);
}

Standings standings_with_targets(const ScoreTable *real, const GameKind *kind)
{
    Standings standings = {.table.count = TABLE_PLACES};
    int targets = TABLE_PLACES - real->count;
    for (int place = 0, next_real = 0, next_target = 0; place < TABLE_PLACES; place++) {
        uint32_t target = target_score(kind, next_target);
        standings.is_target[place] =
            next_real == real->count ||
            (next_target < targets &&
             !scoring_beats(kind->scoring, real->entries[next_real].score, target));
        if (standings.is_target[place]) {
            standings.table.entries[place] = (ScoreEntry){.score = target};
            next_target++;
        } else {
            standings.table.entries[place] = real->entries[next_real++];
        }
    }
    return standings;
}

int standings_place_of(const Standings *standings, int real_place)
{
    int reals = 0;
    for (int place = 0; place < TABLE_PLACES - 1; place++) {
        if (!standings->is_target[place] && reals++ == real_place)
            return place;
    }
    return TABLE_PLACES - 1;
}
