/*
 * The whole cabinet: a deterministic function of its state and one panel a tick. It makes no system
 * call, reads no clock and allocates nothing. What it needs done, it leaves in `requests`.
 */
#pragma once

#include "cabinet/operator/operator.h"
#include "cabinet/saved.h"
#include "cabinet/screens/screens.h"

typedef struct Cabinet {
    /* The caller fills these in before cabinet_start(), and reads them after each tick. */
    Saved saved;
    Recording records[MAX_GAMES];
    Requests requests;

    /* The caller keeps these up to date, between ticks. */
    Facts facts;

    /* This tick's controls. */
    Panel panel;
    MenuInput menu;
    MenuReader menu_reader;

    uint64_t tick;
    uint32_t idle_ticks;   /* since a control was touched or a coin came */
    int after_hours_ticks; /* left of the time for which a customer keeps a closed cabinet awake */
    int coin_glow_ticks;   /* left of the answer to the last coin */
    bool settings_unannounced; /* they changed between ticks */
    bool was_dark;             /* the screen has missed ticks because nobody could see it */
    ScreenId screen;
    ScreenId next_screen;  /* SCREEN_COUNT to stay */
    uint32_t screen_ticks; /* since it was entered */

    Scores today; /* since power-on */
    Demos demos;
    Visit visit;
    Screens screens;
    Menu operator_menu;
} Cabinet;

/* What `simulate` reports. */
typedef struct {
    const char *screen;
    const char *game; /* "none" outside a player's game */
    uint32_t score;
    bool playing; /* a player's game has been chosen and is not over */
} CabinetSummary;

/*
 * Starts a zeroed cabinet whose `saved` and `records` have been loaded. `config` is nullptr when
 * the config file has a fault.
 */
void cabinet_start(Cabinet *cabinet, const Settings *config, uint32_t seed);
/* The config file has been read again without a fault. A game in progress keeps its rules. */
void cabinet_reload(Cabinet *cabinet, const Settings *config);
void cabinet_tick(Cabinet *cabinet, const Panel *panel);
/* Makes `saved` ready for its last save: refunds a game in progress, and marks a clean stop. */
void cabinet_stop(Cabinet *cabinet);

/* The size that cabinet_draw() will use. */
Size cabinet_canvas_size(const Cabinet *cabinet);
Canvas cabinet_draw(const Cabinet *cabinet, Picture *picture);

CabinetSummary cabinet_summary(const Cabinet *cabinet);
Hash cabinet_hash(const Cabinet *cabinet);

/* Names the operator's page in view, or gives "none" on a player's screen. */
ShortText cabinet_page_name(const Cabinet *cabinet);
PageView cabinet_page_view(const Cabinet *cabinet);

static inline const Settings *cabinet_settings(const Cabinet *cabinet)
{
    return &cabinet->saved.preferences.effective;
}

/* Takes effect at the end of the tick. Leaving a game unfinished refunds it. */
void cabinet_show(Cabinet *cabinet, ScreenId screen);
