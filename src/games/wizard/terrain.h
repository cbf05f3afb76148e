/*
 * The lie of the land, as a pure function of the column. `ramp` is the distance at which difficulty
 * reaches 1.
 */
#pragma once

#include "games/wizard/mesa.h"
#include "sand/field.h"

/* No chasm goes below this row, and no pit's lava does. */
constexpr int DEEPEST_ROW = 218;

/* Each kind of feature keeps clear of the kinds before it. */
typedef enum { FEATURE_CHASM, FEATURE_RIDGE, FEATURE_WALL, FEATURE_COUNT } FeatureKind;

typedef struct {
    FeatureKind kind;
    int x, width; /* no width where there is none */
    int size;     /* depth or height */
} Feature;

/* Returns the difficulty at column x, from 0 to 1. */
Fixed wizard_terrain_difficulty(int ramp, int x);
/* Returns how far column x is past full difficulty, as a multiple of `ramp`. */
Fixed wizard_terrain_excess(int ramp, int x);

/* Tells whether the wizard reaches column x in a finale, where nothing is in his way. */
bool wizard_terrain_is_finale(int ramp, int x);

/* Returns the one feature of its kind in the stretch that holds column x. */
Feature wizard_terrain_feature(int ramp, FeatureKind kind, int x);
/* Tells whether there is no feature from `left` to just before `right`, under 220 columns on. */
bool wizard_terrain_is_clear(int ramp, int left, int right);

/* Returns the feature, if any, that covers column x. */
Feature wizard_terrain_feature_at(int ramp, int x);

/* These return the top row of rock, without features and with the one at that column. */
int wizard_terrain_dunes(int ramp, int x);
int wizard_terrain_ground(int ramp, Feature feature, int x);
