/* The shuffled-row rule written cell by cell, to hold the fast one to and to time it against. */
#pragma once

#include "base/rng.h"
#include "sand/grain_grid.h"

typedef struct {
    Grain grains[GRID_HEIGHT][GRID_WIDTH];
} PlainGrains;

void plain_grains_copy(PlainGrains *plain, const GrainGrid *grid);

/* Gives the same grains and the same random stream as grain_step. */
void plain_grains_step(PlainGrains *plain, Rng *rng);
