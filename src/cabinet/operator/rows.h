/* Pages that are lists. A page describes its rows afresh whenever they are needed. */
#pragma once

#include "cabinet/facts.h"
#include "cabinet/operator/menu.h"
#include "cabinet/settings.h"
#include "gfx/sprite.h"

typedef struct {
    char label[FACT_BYTES];
    char value[SETTING_TEXT_BYTES];
    char lifetime[24]; /* a second column */
    const char *help;
    const Sprite *icon;
    Colour colour; /* of the value; 0 for the usual one */
    bool has_meter;
    int meter; /* per cent */

    int topic; /* handed to whichever of these three is used */
    const Page *opens;
    void (*choose)(Cabinet *cabinet, int topic);
    /* By left and right. A row that opens no page is also adjusted by 1 when chosen. */
    void (*adjust)(Cabinet *cabinet, int topic, int steps);
} Row;

constexpr int MAX_ROWS = 80;

struct Rows {
    Row items[MAX_ROWS];
    int count;
    char note[sizeof(Problem)]; /* a paragraph above the rows */
    Colour note_colour;
    const char *headings[2]; /* over the value and lifetime columns */
    bool long_values;        /* each goes under its label on a narrow screen */
};

/* For a page's `list`. */

Row *rows_add(Rows *rows, const char *label, Row row);
[[gnu::format(printf, 2, 3)]] void row_print(Row *row, const char *format, ...);
[[gnu::format(printf, 3, 4)]] void rows_note(Rows *rows, Colour colour, const char *format, ...);
/* A row that leaves the page, changing nothing. */
void rows_add_way_back(Rows *rows, const char *label, const char *help);
/* The two answers to a question in the note, with the cursor starting on the safe one. */
void rows_add_no_and_yes(Rows *rows, const char *yes, void (*act)(Cabinet *cabinet, int topic),
                         int topic);

/* For the menu. */

typedef struct {
    Rect note, headings;
    Rect list;      /* the rows in view */
    Rect scrollbar; /* has no width when they all fit */
    int row_height;
    int visible;
    int top;    /* the first in view */
    int cursor; /* kept inside a list that has shrunk */
    bool two_lines;
} RowsLayout;

/* Both are of the page in view. */
void rows_list(const Cabinet *cabinet, Rows *rows);
RowsLayout rows_layout(const Cabinet *cabinet, const Rows *rows);

void rows_tick(Cabinet *cabinet, const Gesture *gesture);
void rows_draw(const Cabinet *cabinet, Canvas canvas);
