/*
 * The whole cabinet: a deterministic function of its state and one panel a tick. It makes no system
 * call, reads no clock and allocates nothing. What it needs done, it leaves in `requests`.
 */
#pragma once

#include "cabinet/facts.h"
#include "cabinet/menu_input.h"
#include "cabinet/operator/operator.h"
#include "cabinet/recording.h"
#include "cabinet/requests.h"
#include "cabinet/saved.h"
#include "cabinet/screens/screen.h"

struct Cabinet {
    /* Filled in by the owner before cabinet_start(), and read by it after each tick. */
    Saved saved;
    Recording records[GAME_COUNT];
    Requests requests;

    /* Kept up to date by the owner, between ticks. */
    Facts facts;

    /* This tick's controls. */
    Panel panel;
    MenuInput menu;

    uint64_t tick;
    ScreenId screen;
    uint32_t screen_ticks; /* since it was entered */
    Operator operator;
};

/* What `simulate` reports. */
typedef struct {
    const char *screen;
    const char *game; /* "none" outside a player's game */
    uint32_t score;
    bool playing; /* a player's game has been chosen and is not over */
} CabinetSummary;

/*
 * Starts a zeroed cabinet whose `saved` and `records` have been loaded. `config` is NULL when the
 * config file has a fault.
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

/* A bot at the panel. Starts zeroed, and follows whichever game is being played. */
typedef struct {
    Bot bot;
    uint64_t game_number;
} Autoplayer;

/* Works that player's stick and buttons for the coming tick; lets go of them outside a game. */
void cabinet_autoplay(const Cabinet *cabinet, Autoplayer *autoplayer, int player, Panel *panel);

/* For the screens. */

static inline const Settings *cabinet_settings(const Cabinet *cabinet)
{
    return &cabinet->saved.preferences.effective;
}

/* Takes effect at the end of the tick. Leaving a game unfinished refunds it. */
void cabinet_show(Cabinet *cabinet, ScreenId screen);
void cabinet_sound(Cabinet *cabinet, const Effect *effect);
/* Call after changing saved.preferences.effective. It also asks for a save. */
void cabinet_settings_changed(Cabinet *cabinet);
