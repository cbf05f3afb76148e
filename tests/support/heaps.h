/* Building and checking heaps of sand. */
#pragma once

#include "base/rng.h"
#include "sand/regions.h"

/* With grains of reach 1. */
void heaps_fill(Heap *heap, Rect rect, int colour);

/* A layer from wall to wall, whose top is that row. */
void heaps_layer(Heap *heap, int top, int rows, int colour);

/* Empties it, and fills that share of its cells with grains of up to `colours` colours. */
void heaps_scatter(Heap *heap, Rng *rng, int percent, int colours);

int heaps_count(const Heap *heap, int colour);

/* Returns the steps that it took. */
int heaps_settle(Heap *heap, Rng *rng);

/* Fails the test unless the next step is the plain rule's, grain for grain and draw for draw. */
void heaps_assert_step_is_plain(Heap *heap, Rng *rng);
