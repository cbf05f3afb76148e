/* The wizard's legs. Only rock, and sand that rests on it, holds him up or bars his way. */
#pragma once

#include "base/geometry.h"
#include "sand/dunes.h"

constexpr int WALKER_WIDTH = 4;
constexpr int WALKER_HEIGHT = 14;
constexpr int WALKER_CLIMB = 5;
constexpr int WALKER_HOME = 150; /* his place on the screen */
#define WALKER_GRAVITY FIXED(0.4)
#define WALKER_TOP_SPEED FIXED(4)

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

/* One step of the world: walks up to `columns` to the right, and then rises or falls. */
void walker_move(Walker *walker, const Dunes *dunes, int columns);

/* Whether he is stopped with rock just over his head, so that only erasing can free him. */
bool walker_is_wedged(const Walker *walker, const Dunes *dunes);
