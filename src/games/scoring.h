/* The ways in which a game's results can be ranked and printed. */
#pragma once

#include <stdckdint.h>

#include "gfx/theme.h"

constexpr uint32_t MAX_SCORE = 999'999'999;

typedef struct {
    bool lower_is_better;
    ShortText (*print)(uint32_t score); /* for people; reports and CSV give the plain number */
} Scoring;

/* Most points wins, as in 12,345. */
extern const Scoring scoring_points;
/* Least time wins. The score is in hundredths of a second, and prints as in 1:23.45. */
extern const Scoring scoring_time;

/* Whether `score` ranks above `other`. A score of 0 is no result, and ranks below all others. */
bool scoring_beats(const Scoring *scoring, uint32_t score, uint32_t other);

static inline uint32_t score_add(uint32_t score, uint32_t points)
{
    uint32_t sum;
    return ckd_add(&sum, score, points) || sum > MAX_SCORE ? MAX_SCORE : sum;
}
