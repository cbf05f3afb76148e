/* What surrounds every page: the backdrop, the title, and the help at the foot. */
#pragma once

#include "cabinet/operator/menu.h"
#include "gfx/theme.h"

typedef struct {
    Rect back; /* a tap here leaves the page */
    Rect body; /* inside the page's panel */
    Rect help;
    bool narrow;
} PageLayout;

PageLayout chrome_layout(const Cabinet *cabinet);

/* Paints every pixel. A notice takes the place of `help`; a nullptr `hint` is the steering's own.
 */
void chrome_draw(const Cabinet *cabinet, Canvas canvas, const char *help, const char *hint);
/* The same, with a panel that ends just below `bottom`. */
void chrome_draw_short(const Cabinet *cabinet, Canvas canvas, int bottom, const char *help,
                       const char *hint);

/* One line, centred from top to bottom. If it is too long for the box, it slides to and fro. */
void chrome_text(Canvas canvas, Rect box, TextStyle style, const char *text, int ticks);
int chrome_wrapped_height(int width, const char *text);

/* The plate behind whatever is chosen. */
void chrome_highlight(Canvas canvas, Rect rect, int ticks);
