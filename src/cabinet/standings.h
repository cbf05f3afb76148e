/*
 * A top ten as players see it. The machine fills the empty places with targets of its own, so that
 * a new cabinet has something to beat. Targets are never saved, and each real entry pushes one out.
 */
#pragma once

#include "cabinet/scores.h"

typedef struct {
    ScoreTable table;
    bool is_target[TABLE_PLACES];
} Standings;

Standings standings_with_targets(const ScoreTable *real, const GameKind *kind);
/* Gives the place in the standings of the entry at that place in the real table. */
int standings_place_of(const Standings *standings, int real_place);
