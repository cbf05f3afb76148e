/* Finds the sand that is on its way to a clear, so that the picture can point it out. */
#pragma once

#include "sand/grain_grid.h"

typedef struct {
    Region rims; /* the upper edge of every group that touches a wall */
    Region gaps; /* where a colour from one wall nearly meets itself from the other */
} Hints;

void sandtris_hints_find(Hints *hints, const GrainGrid *grid);
