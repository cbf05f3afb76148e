/* Groups of cells that touch by an edge. */
#pragma once

#include "base/geometry.h"
#include "sand/grain_grid.h"

/* Finds the cells of `within` that are joined to `cell`, which must be among them. */
void region_from_cell(Region *found, const Region *within, Point cell);

/* Finds the cells of `within` that are joined to column x. */
void region_from_column(Region *found, const Region *within, int x);

/* Grows the region by one cell, into `within`, or anywhere if that is nullptr. */
void region_grow(Region *region, const Region *within);

int region_count(const Region *region);

/* The bounds of an empty region have no width or height. */
Rect region_bounds(const Region *region);

/*
 * Finds every group of one colour, other than grey, that joins the two walls and has at least
 * `least` grains. Returns how many groups there are.
 */
[[nodiscard]] int region_spanning(Region *found, const GrainGrid *grid, int least);
