/* The sky over the desert, whose time of day lights everything under it. */
#pragma once

#include "gfx/canvas.h"

typedef enum {
    TONE_ZENITH,
    TONE_HIGH_SKY,
    TONE_LOW_SKY,
    TONE_HORIZON,
    TONE_SUN,
    TONE_LIT,
    TONE_SHADOW,
    TONE_GROUND,
    TONE_STARS, /* their brightness, in the lowest byte */
    TONE_COUNT,
} ToneRole;

typedef struct {
    Colour of[TONE_COUNT];
} Tones;

constexpr int MAX_OPENINGS = 4;

typedef struct {
    Canvas canvas;
    Tones tones;
    int horizon;
    uint32_t tick;
    Rect openings[MAX_OPENINGS]; /* what the gates leave in view; the rest need not be drawn */
} Desert;

/* For Show's count of the same name. */
Tones sandtris_sky_tones(int sky);

/* With its stars. */
void sandtris_sky_draw(const Desert *desert);
void sandtris_sky_draw_sun(const Desert *desert, Point centre);
void sandtris_sky_draw_clouds(const Desert *desert);
