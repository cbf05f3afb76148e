/*
 * The shuffled-row settling rule. From the bottom row up, the grains that can move at the row's
 * start are shuffled and take a turn each. A grain falls if it can. Otherwise it picks a side at
 * random, tries the other if that is shut, and rolls along empty cells of its own row to the first
 * drop within its reach. Resting grains draw no random numbers.
 */
#pragma once

#include "base/rng.h"
#include "sand/heap.h"

void tumble_step(Heap *heap, Rng *rng);
