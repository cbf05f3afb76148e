/*
 * The interface of the operator's pages, and the stack of those that are open. A page has a state
 * of its own, may look at a PageView, and may act on a PageContext. It cannot reach the players'
 * screens or a game, and it changes settings only through pages/settings_change.h.
 */
#pragma once

#include "cabinet/facts.h"
#include "cabinet/operator/access.h"
#include "cabinet/operator/navigation.h"
#include "cabinet/requests.h"
#include "cabinet/screen_id.h"

typedef struct Menu Menu;
typedef struct Rows Rows;

typedef struct {
    const Settings *settings;
    const Saved *saved;
    const Facts *facts;
    const Panel *panel;
    const Menu *menu;
    Size canvas;
    uint64_t tick;
    ScreenId screen;
    uint32_t screen_ticks;
} PageView;

typedef struct {
    const PageView *view;
    Menu *menu;
    Saved *saved; /* whoever changes it asks for a save */
    Scores *today;
    Requests *requests;
    ScreenId next_screen; /* set to leave at the end of the tick */
} PageContext;

/* `argument` says which setting, score or the like is meant. */
typedef void PageAction(PageContext *context, int argument);

/* A page either lists rows or draws itself. Each call gets the argument that it was opened with. */
typedef struct {
    const char *title; /* nullptr if `enter` sets OpenPage.title */
    PageAction *enter;
    PageAction *resume; /* called when the page that it opened ends with menu_finish() */
    void (*tick)(PageContext *context, const Gesture *gesture);
    void (*list)(const PageView *view, int argument, Rows *rows);
    void (*draw)(const PageView *view, Canvas canvas);
    bool has_own_way_back;   /* it needs no Back row */
    bool watches_switches;   /* holding two buttons or a finger starts no other page */
    bool ignores_back_arrow; /* a touch may not be where it seems */
    bool refuses_coins;      /* it asks for buttons that may send one */
    bool learns_inputs;      /* the test switch is an input like any other */
} Page;

constexpr int PAGE_STATE_BYTES = 8192;

typedef struct {
    const Page *page;
    const char *title;
    int argument;
    Point cursor;    /* y is the row */
    int first_row;   /* of those in view */
    bool within_row; /* "next" steps along a keypad's row, and not down its rows */
    int rest_ticks;  /* since the stick or ball moved on to a key; 0 if it will not be pressed */
    int ticks;       /* since it opened */
    alignas(max_align_t) unsigned char state[PAGE_STATE_BYTES]; /* starts zeroed */
} OpenPage;

constexpr int MENU_DEPTH = 8;
constexpr int MENU_IDLE_TICKS = 3 * TICKS_PER_MINUTE;
constexpr int PIN_IDLE_TICKS = 20 * TICKS_PER_SECOND;

/* It starts zeroed. */
struct Menu {
    HeldInputs held;
    Access access;
    Navigation navigation;
    OpenPage pages[MENU_DEPTH];
    int depth;          /* the index of the page in view */
    bool price_is_open; /* the price has been on screen, so coins wait until the menu closes */
    int idle_ticks;
    const char *notice; /* replaces the help while it lasts */
    Colour notice_colour;
    int notice_ticks;
};

/* Gives the open page in view. It is a macro, so that it is const just when the menu is. */
#define MENU_TOP(view_or_context) (&(view_or_context)->menu->pages[(view_or_context)->menu->depth])
/* Gives that page's own state, which must fit. `Type` is const in a PageView. */
#define PAGE_STATE(Type, view_or_context)                                                          \
    ({                                                                                             \
        static_assert(sizeof(Type) <= PAGE_STATE_BYTES);                                           \
        (Type *)MENU_TOP(view_or_context)->state;                                                  \
    })

void menu_open(PageContext *context, const Page *page, int argument);
/* Opens the page in place of the one at that depth, and of all above it. */
void menu_open_at(PageContext *context, int depth, const Page *page, int argument);
/* Closing the first page leaves for attract mode. */
void menu_close(PageContext *context);
/* Closes the page with the sound of giving up. */
void menu_back(PageContext *context);
/* Closes a page that has done its job, asks for a save, and lets the page beneath it resume. */
void menu_finish(PageContext *context, const char *notice);

void menu_sound(PageContext *context, const Effect *effect);
/* Each shows a constant string for a few seconds, with a sound to match. */
void menu_announce(PageContext *context, const char *notice);
void menu_refuse(PageContext *context, const char *notice);
