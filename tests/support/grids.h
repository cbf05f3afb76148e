/* Sand Wizard's grid, filled and counted for tests. */
#pragma once

#include "base/geometry.h"
#include "sand/dunes.h"

/* Starts `dunes` with each cell sand or rock at random, by those chances in a hundred. */
void grids_scatter(Dunes *dunes, uint32_t seed, int sand_per_cent, int rock_per_cent);
void grids_fill(Dunes *dunes, Rect rect, DunesCell cell);
/* A settled heap whose top is `peak`, down to the rock. */
void grids_heap(Dunes *dunes, Point peak);
int grids_count(const Dunes *dunes, Rect rect, DunesCell cell);
int grids_count_sand(const Dunes *dunes);
