/*
 * The lie of the land, as a pure function of the column. `ramp` is the distance at which difficulty
 * reaches 1.
 */
#pragma once

#include "base/maths.h"
#include "sand/field.h"

/* Rows. No chasm goes below its floor; only a pit does, to the lava. */
constexpr int GROUND_ROW = 185;
constexpr int CHASM_FLOOR_ROW = 218;

/* Each kind keeps clear of those before it. */
typedef enum { FEATURE_CHASM, FEATURE_RIDGE, FEATURE_WALL, FEATURE_COUNT } FeatureKind;

typedef struct {
    FeatureKind kind;
    int x, width; /* no width where there is none */
    int size;     /* depth or height */
} Feature;

/* From 0 to 1. */
Fixed wizard_terrain_difficulty(int ramp, int x);
/* How far past full difficulty, in ramps. */
Fixed wizard_terrain_excess(int ramp, int x);

/* The one feature of its kind in the stretch that holds column x. */
Feature wizard_terrain_feature(int ramp, FeatureKind kind, int x);
/* Whether the columns from `left` to just before `right`, under 220 of them, have no feature. */
bool wizard_terrain_is_clear(int ramp, int left, int right);

/* The feature, if any, that covers column x. */
Feature wizard_terrain_feature_at(int ramp, int x);

/* The top row of rock, without features, and with the one at that column. */
int wizard_terrain_dunes(int ramp, int x);
int wizard_terrain_ground(int ramp, Feature feature, int x);
