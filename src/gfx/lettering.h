/* Words in the display font, enlarged with their corners smoothed, and coloured as layered sand. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/font.h"

constexpr int LETTERING_BANDS = 4;
constexpr int LETTERING_MAX_SCALE = 5;
constexpr int LETTERING_MAX_WIDTH = 400;
/* This many cells stay clear on every side, so neighbours can be read without clipping. */
constexpr int LETTERING_MARGIN = 2;

/* Rows are worked on this many cells at a time, so each has room to run past its end. */
constexpr int LETTERING_LANES = 16;

typedef struct {
    int width, height;
    /* A cell is 0xff where it is covered, and otherwise 0. */
    uint8_t cells[(DISPLAY_HEIGHT + 1) * LETTERING_MAX_SCALE + 2 * LETTERING_MARGIN]
                 [LETTERING_MAX_WIDTH + 2 * LETTERING_LANES];
} Lettering;

/* Takes `length` bytes of ASCII. Letters past LETTERING_MAX_WIDTH are left off. */
void lettering_set(Lettering *lettering, const char *text, int length, int scale);
int lettering_width(const char *text, int length, int scale);

/* The cell must be within LETTERING_MARGIN of the lettering. */
static inline bool lettering_covers(const Lettering *lettering, int x, int y)
{
    return lettering->cells[y + LETTERING_MARGIN][x + LETTERING_MARGIN];
}

enum { GLAZE_FACE, GLAZE_TOP, GLAZE_UNDERSIDE, GLAZE_GLINT, GLAZE_LIGHTS };
constexpr int GLAZE_GRAINS = 4;

/* Every colour that lettering takes at one moment, worked out once for all its pixels. */
typedef struct {
    /* These go by light, then band, then grain. The last two are nothing and the shadow. */
    Colour shades[GLAZE_LIGHTS * LETTERING_BANDS * GLAZE_GRAINS + 2];
    int glint; /* where the passing highlight crosses the top row */
} Glaze;

Glaze lettering_glaze(const Colour bands[LETTERING_BANDS], uint32_t tick);

/* Fills in one row's colours, banded, bevelled and grainy, and 0 where it is not covered. */
void lettering_colour_row(const Lettering *lettering, const Glaze *glaze, int y,
                          Colour row[LETTERING_MAX_WIDTH]);

/* Draws the lettering with a dark edge and a shadow. */
void lettering_draw(const Lettering *lettering, Canvas canvas, Point at,
                    const Colour bands[LETTERING_BANDS], uint32_t tick);
