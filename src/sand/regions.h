/* Groups of cells that touch by an edge. */
#pragma once

#include "base/geometry.h"
#include "sand/heap.h"

/* The cells of `within` that are joined to that one, which must be among them. */
void region_from_cell(Region *found, const Region *within, Point cell);

/* The cells of `within` that are joined to column x. */
void region_from_column(Region *found, const Region *within, int x);

/* Adds the cells that share an edge with it: only those of `within`, unless that is nullptr. */
void region_grow(Region *region, const Region *within);

int region_count(const Region *region);

/* Has no width or height if the region is empty. */
Rect region_bounds(const Region *region);

/*
 * Finds every group of one colour, other than grey, that joins the two walls and has at least
 * `least` grains. Returns how many groups there are.
 */
int region_spanning(Region *found, const Heap *heap, int least);
