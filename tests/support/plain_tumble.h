/* The shuffled-row rule written cell by cell, to hold the fast one to and to time it against. */
#pragma once

#include "base/rng.h"
#include "sand/heap.h"

typedef struct {
    Grain grains[HEAP_HEIGHT][HEAP_WIDTH];
} PlainHeap;

void plain_heap_copy(PlainHeap *plain, const Heap *heap);

/* Gives the same grains and the same random stream as tumble_step. */
void plain_tumble_step(PlainHeap *plain, Rng *rng);

/* The obvious way: shuffles all the columns of every row, whatever they hold. */
void plain_tumble_whole_rows(PlainHeap *plain, Rng *rng);
