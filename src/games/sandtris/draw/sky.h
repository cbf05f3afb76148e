/* The sky over the desert, whose time of day lights everything under it. */
#pragma once

#include "gfx/canvas.h"

typedef enum {
    SKY_ZENITH,
    SKY_HIGH,
    SKY_LOW,
    SKY_HORIZON,
    SKY_SUN,
    SKY_LIT,
    SKY_SHADOW,
    SKY_GROUND,
    SKY_STARS, /* their brightness, in the lowest byte */
    SKY_COLOUR_COUNT,
} SkyColourRole;

typedef struct {
    Colour of[SKY_COLOUR_COUNT];
} SkyColours;

typedef enum : uint8_t {
    PLACE_PYRAMIDS,
    PLACE_CANYON,
    PLACE_TEMPLE,
    PLACE_RIVER,
    PLACE_CITY,
    PLACE_COUNT
} Place;

constexpr int MAX_OPENINGS = 4;

typedef struct {
    Canvas canvas;
    SkyColours colours;
    Place place;
    int sunk; /* rows by which the landmarks are lowered, while the place changes */
    int horizon;
    uint32_t tick;
    Rect openings[MAX_OPENINGS]; /* what the gates leave in view; the rest need not be drawn */
} Desert;

/* Gives the colours for the time of day in Feedback.sky. */
SkyColours sandtris_sky_colours(int sky);

/* Draws the sky's gradient and its stars. */
void sandtris_sky_draw(const Desert *desert);
void sandtris_sky_draw_sun(const Desert *desert, Point centre);
void sandtris_sky_draw_clouds(const Desert *desert);
