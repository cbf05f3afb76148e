/* Each stage is a place, with its own colours, skyline, ground and weather. */
#pragma once

#include "games/wizard/stages.h"
#include "gfx/sprite.h"

typedef enum {
    LIGHT_ZENITH,
    LIGHT_SKY,  /* lower down */
    LIGHT_GLOW, /* on the horizon */
    LIGHT_CLOUD,
    LIGHT_LANDMARKS,
    LIGHT_FAR_DUNES,
    LIGHT_MIDDLE_DUNES,
    LIGHT_NEAR_DUNES,
    LIGHT_BEAM, /* on whatever faces the moon or sun */
    LIGHT_ORB,
    LIGHT_ROCK,
    LIGHT_CRUST, /* the top few rows of the rock */
    LIGHT_COUNT
} LightRole;

typedef struct {
    Colour of[LIGHT_COUNT];
    int day; /* from 0, with stars, to OPAQUE, with rays round the sun */
} Light;

typedef enum {
    SHAPE_BUTTE,
    SHAPE_PYRAMID,
    SHAPE_TOWER,
    SHAPE_SHARD,
    SHAPE_VOLCANO,
    SHAPE_DOME
} LandmarkShape;

/* Landmarks stand on the furthest layer, and repeat after this many of its columns. */
constexpr int LANDMARK_COLUMNS = 560;
constexpr int MAX_LANDMARKS = 14;

typedef struct {
    LandmarkShape shape;
    int x, half_width, height; /* a place's list ends with one that has no height */
} Landmark;

typedef enum { CREST_DUNES, CREST_TERRACES, CREST_CRAGS, CREST_BILLOWS, CREST_SHORES } CrestShape;
typedef enum { MARKS_PEBBLES, MARKS_MASONRY, MARKS_GLINTS, MARKS_LAVA } GroundMarks;

/* Weather is specks that cross the picture. Their speeds are in sixteenths of a pixel a tick. */
typedef struct {
    int count; /* on a landscape picture */
    Colour colour;
    Point speed;
    Size size;
    int sway;
} Weather;

typedef struct {
    const char *name, *motto;
    Light light;
    Landmark landmarks[MAX_LANDMARKS];
    int landmark_beam, landmark_bands; /* how strongly their lit faces and their courses show */
    CrestShape crests;
    const Sprite *props; /* a large and a small one, for the middle layer */
    bool has_wildlife;
    int cloud_thickness;
    GroundMarks marks;
    Weather weather;
} Place;

extern const Place wizard_places[STAGE_KINDS];
