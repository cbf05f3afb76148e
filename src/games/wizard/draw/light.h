/* The colours of the hour. */
#pragma once

#include "gfx/canvas.h"

constexpr int DUNE_LAYERS = 3;

typedef enum {
    LIGHT_ZENITH,
    LIGHT_SKY,  /* lower down */
    LIGHT_GLOW, /* on the horizon */
    LIGHT_CLOUD,
    LIGHT_SPIRES,
    LIGHT_FAR_DUNES,
    LIGHT_MIDDLE_DUNES,
    LIGHT_NEAR_DUNES,
    LIGHT_BEAM, /* on whatever faces the moon or sun */
    LIGHT_ORB,
    LIGHT_ROCK,
    LIGHT_COUNT
} LightRole;

typedef struct {
    Colour of[LIGHT_COUNT];
    int day; /* from 0 at night to OPAQUE */
} Light;

/* Night turns to day over the first 500 points, and goes round from there. */
Light wizard_light_for(uint32_t score);
void wizard_light_tint(Light *light, Colour colour, int amount);
