/* Sets up Sandtris's sand for a test, and checks it. */
#pragma once

#include "base/rng.h"
#include "sand/region.h"

/* Fills the rectangle with grains of reach 1. */
void grains_fill(GrainGrid *grid, Rect rect, int colour);

/* Adds a layer from wall to wall, whose top is that row. */
void grains_layer(GrainGrid *grid, int top, int rows, int colour);

/* Empties the grid, and fills that share of its cells with grains of up to `colours` colours. */
void grains_scatter(GrainGrid *grid, Rng *rng, int percent, int colours);

int grains_count(const GrainGrid *grid, int colour);

/* Steps the sand until it rests, and returns how many steps that took. */
int grains_settle(GrainGrid *grid, Rng *rng);

/* Fails the test unless the next step is the plain rule's, grain for grain and draw for draw. */
void grains_assert_step_is_plain(GrainGrid *grid, Rng *rng);
