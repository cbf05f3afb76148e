/* The planner predicts the wizard's walk across the screen, and finds where sand must change. */
#pragma once

#include "games/wizard/world.h"

/* A job is sand to be heaped up to, or cut down to, a cell of the world. */
typedef struct {
    BrushMode mode; /* idle when the way is clear */
    Point top;
    bool against_wall;
    bool in_mid_air; /* a dab on a falling rock, and no heap */
    int cells;       /* how much more sand a heap needs */
} Job;

constexpr int PLANNED_JOBS = 2;

/* A plan lists the nearest job first. */
typedef struct {
    Job jobs[PLANNED_JOBS];
} Plan;

/* This describes how well a player sees the screen. */
typedef struct {
    int reach;               /* how many columns ahead of the wizard it attends to */
    int error_cells;         /* the most by which it misjudges a hazard's height */
    int lapse_per_cent;      /* of hazards that it notices too late, at half difficulty */
    uint32_t seed;           /* of those misjudgements and lapses */
    int delay_ticks;         /* how far ahead of a falling rock it aims */
    bool catches_every_rock; /* and not only those that would hit him */
    bool ignores_power_ups;
    bool wants_buried_gems, wants_high_gems; /* the second takes in those on ledges */
} Perception;

Plan wizard_plan_jobs(const World *world, Perception perception);
