/* The shapes of letters. */
#pragma once

#include "gfx/font_shapes.h"

typedef enum {
    FONT_SMALL,   /* ASCII and accented Latin; about 6 pixels a letter */
    FONT_DISPLAY, /* bold capitals, digits and some punctuation; about 9 pixels a letter */
} Font;

/* The height of a capital, and the distance between lines. */
constexpr int SMALL_HEIGHT = 7;
constexpr int SMALL_LINE = 10;
constexpr int DISPLAY_HEIGHT = 10;
constexpr int DISPLAY_LINE = 14;

typedef struct {
    Shape shape;  /* nullptr for an accent that belongs to the letter before */
    Shape accent; /* nullptr for none */
    bool accent_below;
} Glyph;

/* A character that the font lacks is an empty box. */
Glyph font_glyph(Font font, wchar_t character);

int font_shape_width(Shape shape);
