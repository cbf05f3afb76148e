/* The bot's eye: walks the wizard across the screen in thought, and finds the first trouble. */
#pragma once

#include "games/wizard/world.h"

/* Sand to be heaped up to, or cut down to, a cell of the world. */
typedef struct {
    BrushMode mode; /* idle when the way is clear */
    Point top;
    bool against_wall;
    int cells; /* how much more sand a heap needs */
} Job;

constexpr int PLANNED_JOBS = 2;

/* Up to here, the game shows the player the first job. */
constexpr int HINTS_UNTIL_DISTANCE = 1500;

/* Nearest first. */
typedef struct {
    Job jobs[PLANNED_JOBS];
} Plan;

/* How a player sees the screen. */
typedef struct {
    int reach;               /* how many columns ahead of the wizard it attends to */
    int error_cells;         /* the most by which it misjudges a hazard's height */
    int lapse_per_cent;      /* of hazards that it notices too late, at half difficulty */
    uint32_t seed;           /* of those misjudgements and lapses */
    int delay_ticks;         /* how far ahead of a falling rock it aims */
    bool catches_every_rock; /* and not only those that would hit him */
} Perception;

Plan wizard_plan_jobs(const World *world, Perception perception);
