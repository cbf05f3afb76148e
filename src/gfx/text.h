/* Drawing text. Strings are UTF-8, decoded by the C library, so LC_CTYPE must be a UTF-8 locale. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/font.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    Colour colour;
    Align align;
    int scale;    /* 0 counts as 1 */
    bool outline; /* a dark edge, for text over a picture */
} TextStyle;

static inline TextStyle text_small(Colour colour, Align align)
{
    return (TextStyle){.font = FONT_SMALL, .colour = colour, .align = align};
}

static inline TextStyle text_large(Colour colour, Align align)
{
    return (TextStyle){.font = FONT_DISPLAY, .colour = colour, .align = align};
}

/* A heading is centred, and has an outline so that it reads over a picture. */
static inline TextStyle text_heading(Font font, Colour colour, int scale)
{
    return (TextStyle){font, colour, ALIGN_CENTRE, scale, true};
}

int text_width(TextStyle style, const char *text);

/* `at` is the top of the capitals, at the left, centre or right of the line. */
void text_draw(Canvas canvas, Point at, TextStyle style, const char *text);
[[gnu::format(printf, 4, 5)]] void text_print(Canvas canvas, Point at, TextStyle style,
                                              const char *format, ...);

/* Breaks lines to the box's width and drops those below it. Returns the height of them all. */
int text_wrap(Canvas canvas, Rect box, TextStyle style, const char *text);
