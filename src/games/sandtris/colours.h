/* The colours of sand, which differ in brightness as well as hue, and a pattern for each. */
#pragma once

#include "gfx/canvas.h"
#include "sand/grain_grid.h"

/* Gives the picture's colour for a grain's, which runs from 1 to GRAIN_GREY. */
Colour sandtris_colour(int colour);
Colour sandtris_grain_colour(Grain grain);

const char *sandtris_colour_name(int colour);

/* Gives the cells of row y that the colour's pattern marks. */
RowMask sandtris_pattern(int colour, int y);
Colour sandtris_pattern_ink(int colour);

Colour sandtris_chain_colour(int chain);
