/*
 * Mesas lift the ground up the screen. Each has a slope that the wizard can walk up, and ends in a
 * cliff. A ledge floats out from above its brink, for a player who builds a way on to it.
 */
#pragma once

#include "base/geometry.h"

/* Away from mesas, the ground lies about this row. */
constexpr int GROUND_ROW = 185;

typedef struct {
    int x, cliff; /* the first column of its slope, and of its cliff */
    int height;
    Rect ledge;
} Mesa;

/* Returns the one mesa in the stretch that holds column x, which may not be under it. */
Mesa wizard_mesa_near(int x);

/* Returns the row to which a mesa moves ground that would otherwise be at `row`. */
int wizard_mesa_ground(int x, int row);

/* Tells whether a mesa's slope, brink or cliff is in the columns of `rect`, under 300 of them. */
bool wizard_mesa_is_steep(Rect rect);

/* Tells whether those columns are under a ledge, or where the wizard lands from one. */
bool wizard_mesa_overhangs(Rect rect);
