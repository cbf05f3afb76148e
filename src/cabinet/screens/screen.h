/* The screens, one of which is showing at any time. */
#pragma once

#include "base/hash.h"
#include "gfx/canvas.h"

typedef struct Cabinet Cabinet;

typedef enum {
    SCREEN_ATTRACT,
    SCREEN_SELECT,
    SCREEN_PLAY,
    SCREEN_GAME_OVER,
    SCREEN_INITIALS,
    SCREEN_SCORES,
    SCREEN_PIN,
    SCREEN_OPERATOR,
    SCREEN_COUNT,
} ScreenId;

typedef struct {
    const char *name; /* in `simulate` reports */
    /* May be nullptr. */
    void (*enter)(Cabinet *cabinet);
    void (*tick)(Cabinet *cabinet);
    /* nullptr for menu_canvas_size(). */
    Size (*canvas_size)(const Cabinet *cabinet);
    void (*draw)(const Cabinet *cabinet, Canvas canvas);
    /* Of the screen's own fields; may be nullptr. */
    Hash (*hash)(const Cabinet *cabinet, Hash hash);
} Screen;

extern const Screen attract_screen, select_screen, play_screen, game_over_screen, initials_screen,
    scores_screen, pin_screen, operator_screen;

/* 384x216 on a 16:9 display, 320x240 on a 4:3 one, and the same turned for portrait. */
Size menu_canvas_size(const Cabinet *cabinet);
