/* Finds the sand that is on its way to a clear, so that the picture can point it out. */
#pragma once

#include "sand/grain_grid.h"

typedef struct {
    Region rims; /* the upper edge of every group that touches a wall */
    Region gaps; /* where a colour from one wall nearly meets itself from the other */
} Hints;

/* Adds one colour's rims and gaps to those that are there. */
void sandtris_hints_add(Hints *hints, const GrainGrid *grid, int colour);
