/* This moves the wizard. Sand that is still falling or sliding never bars his way. */
#pragma once

#include "base/geometry.h"
#include "sand/field.h"

constexpr int WALKER_WIDTH = 4;
constexpr int WALKER_HEIGHT = 14;
constexpr int WALKER_CLIMB = 5;
constexpr int WALKER_HOME = 150; /* his place on the screen */
constexpr Fixed WALKER_GRAVITY = FIXED_ONE * 2 / 5;
constexpr Fixed WALKER_TOP_SPEED = 4 * FIXED_ONE;

typedef struct {
    int x;
    Fixed feet; /* the row below him */
    Fixed fall; /* cells a step; 0 on the ground */
    bool blocked;
} Walker;

static inline Rect walker_box(const Walker *walker)
{
    return (Rect){walker->x, fixed_floor(walker->feet) - WALKER_HEIGHT, WALKER_WIDTH,
                  WALKER_HEIGHT};
}

/* Walks the wizard up to `columns` to the right, and then lets him rise or fall for a step. */
void wizard_walker_move(Walker *walker, const Field *field, int columns);

/* Tells whether the wizard is stopped with rock just over his head, so that only erasing helps. */
bool wizard_walker_is_wedged(const Walker *walker, const Field *field);
