/* Pages that are lists. A page describes its rows afresh whenever they are needed. */
#pragma once

#include "cabinet/operator/menu.h"
#include "gfx/sprite.h"

typedef struct {
    char label[FACT_BYTES];
    char value[SETTING_TEXT_BYTES];
    ShortText lifetime; /* a second column */
    const char *help;
    const Sprite *icon;
    Colour colour; /* of the value; 0 for the usual one */
    bool has_meter;
    int meter; /* per cent */

    int argument; /* handed to whichever of these three is used */
    const Page *opens;
    PageAction *choose;
    /* Left and right call this. A row that opens no page is also adjusted by 1 when chosen. */
    void (*adjust)(PageContext *context, int argument, int steps);
} Row;

constexpr int MAX_ROWS = 96;

struct Rows {
    Row items[MAX_ROWS];
    int count;
    char note[sizeof(Problem)]; /* a paragraph above the rows */
    Colour note_colour;
    const char *headings[2]; /* over the value and lifetime columns */
    bool keeps_tall_rows;    /* the list scrolls before its rows shrink, which suits a finger */
    bool long_values;        /* each goes under its label on a narrow screen */
};

/* Initialises a page whose rows include their own way back, such as "No, go back". */
#define QUESTION_PAGE(name, lister) {.title = (name), .list = (lister), .has_own_way_back = true}

Row *rows_add(Rows *rows, const char *label, Row row);
/* Adds a row that opens a page. `icon` may be nullptr. */
Row *rows_link(Rows *rows, const char *label, const Sprite *icon, const Page *page,
               const char *help);
/* Adds a row that calls `choose` with that argument. */
Row *rows_action(Rows *rows, const char *label, PageAction *choose, int argument, const char *help);
/* Adds a row that shows a value, and does nothing else until its fields are set. */
[[gnu::format(printf, 4, 5)]] Row *rows_show(Rows *rows, const char *label, const char *help,
                                             const char *format, ...);
[[gnu::format(printf, 2, 3)]] void row_print(Row *row, const char *format, ...);
[[gnu::format(printf, 3, 4)]] void rows_note(Rows *rows, Colour colour, const char *format, ...);
/* Adds a row that leaves the page and changes nothing. */
void rows_add_way_back(Rows *rows, const char *label, const char *help);
/* Adds the two answers to a question in the note. The cursor starts on the safe one. */
void rows_add_no_and_yes(Rows *rows, const char *yes, PageAction *act, int argument);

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

/* Both describe the page in view. */
void rows_list(const PageView *view, Rows *rows);
RowsLayout rows_layout(const PageView *view, const Rows *rows);

void rows_tick(PageContext *context, const Gesture *gesture);
void rows_draw(const PageView *view, Canvas canvas);
