/* The bot's eye: walks the wizard across the screen in thought, and finds the first trouble. */
#pragma once

#include "games/wizard/world.h"

/* Sand to be heaped up to, or cut down to, a cell of the world. */
typedef struct {
    BrushMode mode; /* idle when the way is clear */
    Point top;
    int depth; /* how far the surface is from there now */
} Job;

/* How a player sees the screen. */
typedef struct {
    int reach;       /* how many columns ahead of the wizard it attends to */
    int error_cells; /* the most by which it misjudges a hazard's height */
    uint32_t seed;   /* of those misjudgements */
} Eye;

Job plan_next_job(const World *world, Eye eye);
