/* The stack of open pages behind both the operator screen and the PIN screen. */
#pragma once

#include "cabinet/operator/steering.h"

typedef struct Cabinet Cabinet;
typedef struct Rows Rows;

/* A page is either a list of rows, or draws itself. `topic` is whatever it was opened with. */
typedef struct {
    const char *title; /* nullptr for the label of setting_at(topic) */
    void (*enter)(Cabinet *cabinet, int topic);
    void (*tick)(Cabinet *cabinet, const Gesture *gesture);
    void (*list)(const Cabinet *cabinet, int topic, Rows *rows);
    void (*draw)(const Cabinet *cabinet, Canvas canvas);
    bool has_own_way_back; /* and needs no Back row */
    bool watches_switches; /* so holding two of them means nothing */
} Page;

typedef struct {
    const Page *page;
    int topic;
    Point cursor;    /* y is the row */
    int top;         /* the first row in view */
    bool within_row; /* "next" steps along a keypad's row, and not down its rows */
    int rest_ticks;  /* since the stick or ball moved on to a key; 0 if it will not be pressed */
    int ticks;       /* since it opened */
} Place;

constexpr int MENU_DEPTH = 8;
constexpr int MENU_IDLE_TICKS = 3 * TICKS_PER_MINUTE;
constexpr int PIN_IDLE_TICKS = 20 * TICKS_PER_SECOND;

typedef struct {
    Place places[MENU_DEPTH];
    int depth; /* the index of the page in view */
    int idle_ticks;
    const char *notice; /* replaces the help while it lasts */
    Colour notice_colour;
    int notice_ticks;
} Menu;

Place *menu_place(Cabinet *cabinet);
const Place *menu_view(const Cabinet *cabinet);
const Page *menu_page(const Cabinet *cabinet);
const char *menu_title(const Cabinet *cabinet);

void menu_open(Cabinet *cabinet, const Page *page, int topic);
/* From the first page, this leaves for attract mode. */
void menu_close(Cabinet *cabinet);
/* The same, with the sound of giving up. */
void menu_back(Cabinet *cabinet);

/* Each shows a constant string for a few seconds, with a sound to match. */
void menu_announce(Cabinet *cabinet, const char *notice);
void menu_refuse(Cabinet *cabinet, const char *notice);

typedef struct {
    const char *name; /* in `simulate` reports */
    void (*enter)(Cabinet *cabinet);
    void (*tick)(Cabinet *cabinet);
    void (*draw)(const Cabinet *cabinet, Canvas canvas);
    Hash (*hash)(const Cabinet *cabinet, Hash hash);
} OperatorScreen;

extern const OperatorScreen pin_screen, operator_screen;
