/*
 * The shuffled-row settling rule. From the bottom row up, the grains that can move at the row's
 * start are shuffled and take a turn each. A grain falls if it can. Otherwise it picks a side at
 * random, and if that is shut tries the other half the time. It rolls diagonally down into the
 * first drop within its reach, crossing only empty cells on the way. Resting grains draw no random
 * numbers.
 */
#pragma once

#include "base/rng.h"
#include "sand/grain_grid.h"

void grain_step(GrainGrid *grid, Rng *rng);
