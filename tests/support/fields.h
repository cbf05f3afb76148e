/* Sand Wizard's grid, filled and counted for tests. */
#pragma once

#include "base/geometry.h"
#include "sand/field.h"

/* Starts `field` with each cell sand or rock at random, by those chances in a hundred. */
void fields_scatter(Field *field, uint32_t seed, int sand_per_cent, int rock_per_cent);
void fields_fill(Field *field, Rect rect, FieldCell cell);
/* A settled heap whose top is `peak`, down to the rock. */
void fields_heap(Field *field, Point peak);
int fields_count(const Field *field, Rect rect, FieldCell cell);
int fields_count_sand(const Field *field);
