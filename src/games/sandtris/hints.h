/* What shows a player which sand is on its way to a clear. */
#pragma once

#include "sand/heap.h"

typedef struct {
    Region rims; /* the upper edge of every group that touches a wall */
    Region gaps; /* where a colour from one wall nearly meets itself from the other */
} Hints;

void hints_find(Hints *hints, const Heap *heap);
