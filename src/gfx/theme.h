/* The boxes, meters and number style that every screen and game shares. */
#pragma once

#include "base/short_text.h"
#include "gfx/text.h"
#include "gfx/theme_colours.h"

static inline Colour theme_player(int player)
{
    return player == 0 ? THEME_OASIS : THEME_ROSE;
}

/* Draws a frame whose corners are cut across by `cut` pixels. */
void theme_frame(Canvas canvas, Rect rect, int cut, Colour colour);
/* Draws a dark box with clipped corners and a one-pixel edge, which is usually THEME_DUSK. */
void theme_box(Canvas canvas, Rect rect, Colour edge);

/* Draws an outlined bar, filled from the left to value / limit. */
void theme_meter(Canvas canvas, Rect rect, int value, int limit, Colour colour);

/* Returns a blend amount that swells from 0 to OPAQUE and back once in `period` ticks. */
int theme_pulse(uint32_t tick, int period);

ShortText theme_score(uint32_t score);
