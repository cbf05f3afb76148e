/*
 * The interface of the screens that players see. A screen has a state of its own, may look at a
 * ScreenView, and in its tick may act on a ScreenContext. It cannot reach the operator menu or
 * change a setting, and it leaves money and scores to the functions in visit.h.
 */
#pragma once

#include "cabinet/demos.h"
#include "cabinet/facts.h"
#include "cabinet/menu_input.h"
#include "cabinet/screen_id.h"
#include "cabinet/visit.h"

typedef struct {
    const Settings *settings;
    const Facts *facts;
    const Credits *credits;
    const Scores *scores, *today;
    const Contests *contests;
    const Recording *records; /* each game's record run */
    const Demos *demos;
    const Visit *visit;
    uint64_t tick;
    uint32_t screen_ticks; /* since this screen was entered */
    bool coin_just_came;
    bool menu_is_unlocked; /* holding two buttons would open the operator menu with no PIN */
} ScreenView;

typedef struct {
    const ScreenView *view;
    const Panel *panel;
    MenuInput menu;
    bool was_dark; /* the screen has missed ticks because nobody could see it */
    Visit *visit;
    Books books; /* to hand to visit.h and records.h */
    Demos *demos;
    Requests *requests;
    /* A screen sets this to leave at the end of the tick. Leaving a game unfinished refunds it. */
    ScreenId next_screen;
} ScreenContext;

/* `state` is the screen's own struct, if it has one. Only tick and draw are required. */
typedef struct {
    const char *name; /* in `simulate` reports */
    void (*enter)(void *state, ScreenContext *context);
    void (*tick)(void *state, ScreenContext *context);
    Size (*canvas_size)(const void *state, const ScreenView *view);
    void (*draw)(const void *state, const ScreenView *view, Canvas canvas);
    Hash (*hash)(const void *state, Hash hash);
} Screen;

/* Gives the canvas size of a screen that has no canvas_size of its own. */
Size screen_menu_size(const ScreenView *view);
Size screen_game_size(const ScreenView *view, const Game *game);
bool screen_can_afford(const ScreenView *view, int players);
void screen_sound(ScreenContext *context, const Effect *effect);

constexpr int FULL_INTENSITY = 100;

/* Each asks for music on this tick only. */
void screen_song(ScreenContext *context, const Song *song, int intensity);
void screen_game_song(ScreenContext *context, const Game *game);
