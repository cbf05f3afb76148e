#include "games/scoring.h"

#include <inttypes.h>

static ShortText print_time(uint32_t hundredths)
{
    return short_text("%" PRIu32 ":%02" PRIu32 ".%02" PRIu32, hundredths / 6000,
                      hundredths / 100 % 60, hundredths % 100);
}

const Scoring scoring_points = {.print = theme_score};
const Scoring scoring_time = {.lower_is_better = true, .print = print_time};

bool scoring_beats(const Scoring *scoring, uint32_t score, uint32_t other)
{
    if (score == 0 || other == 0)
        return score > other;
    return scoring->lower_is_better ? score < other : score > other;
}
