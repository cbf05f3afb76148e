/* Words in the display font, enlarged with their corners smoothed, and coloured as layered sand. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/font.h"

enum {
    LETTERING_BANDS = 4,
    LETTERING_MAX_SCALE = 5,
    LETTERING_MAX_WIDTH = 400,
    /* Rows and columns kept clear on every side, so that neighbours can be read without clipping.
     */
    LETTERING_MARGIN = 2,
};

typedef struct {
    int width, height;
    bool cells[(DISPLAY_HEIGHT + 1) * LETTERING_MAX_SCALE + 2 * LETTERING_MARGIN]
              [LETTERING_MAX_WIDTH + 2 * LETTERING_MARGIN];
} Lettering;

/* Takes `length` bytes of ASCII. Letters past LETTERING_MAX_WIDTH are left off. */
void lettering_set(Lettering *lettering, const char *text, int length, int scale);
int lettering_width(const char *text, int length, int scale);

static inline bool lettering_covers(const Lettering *lettering, int x, int y)
{
    return lettering->cells[y + LETTERING_MARGIN][x + LETTERING_MARGIN];
}

/* The colour of a covered pixel: banded, bevelled and grainy, with a glint that passes in time. */
Colour lettering_colour(const Lettering *lettering, Point at, const Colour bands[LETTERING_BANDS],
                        uint32_t tick);

/* The dark edge and shadow that go behind it. */
void lettering_draw_shadow(const Lettering *lettering, Canvas canvas, Point at);
void lettering_draw(const Lettering *lettering, Canvas canvas, Point at,
                    const Colour bands[LETTERING_BANDS], uint32_t tick);
