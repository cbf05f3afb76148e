/* What surrounds every page: the backdrop, the title, and the help at the foot. */
#pragma once

#include "cabinet/operator/menu.h"
#include "gfx/theme.h"

typedef struct {
    Rect back; /* a tap here leaves the page */
    Rect body; /* inside the page's box */
    Rect help;
    bool narrow;
} PageLayout;

/* Whether help should speak of touching, since a finger is in use or there is nothing else. */
bool page_frame_is_by_touch(const PageView *view);
/* Gives "two buttons" or "a corner": what this operator holds to open the menu. */
const char *page_frame_hold_words(const PageView *view);

PageLayout page_frame_layout(const PageView *view);

/*
 * Paints every pixel, with a box that ends at the help or just below `bottom`. A notice takes the
 * place of `help`. A nullptr `hint` gives the usual one.
 */
void page_frame_draw(const PageView *view, Canvas canvas, int bottom, const char *help,
                     const char *hint);

/* Draws one line, centred from top to bottom. A line too long for the box slides to and fro. */
void page_frame_text(Canvas canvas, Rect box, TextStyle style, const char *text, int ticks);
int page_frame_wrapped_height(int width, const char *text);

/* Draws the plate behind the chosen row or key. */
void page_frame_highlight(Canvas canvas, Rect rect, int ticks);
