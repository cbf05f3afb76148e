/* A cabinet with a lit 16:9 screen and a full panel, for tests to work. */
#pragma once

#include "cabinet/autoplay.h"
#include "cabinet/cabinet.h"

typedef struct {
    Cabinet cabinet;
    Panel panel;
    Saved disk; /* as of the last save request */
    int saves;
    Autoplayer autoplayer;
    Picture picture;
} Rig;

/* The defaults, changed to take coins. */
Settings rig_coin_settings();

/* nullptr for the default settings. Release it with free(). */
Rig *rig_new(const Settings *config);
/* Loses all but `disk`, and starts again. nullptr stands for a broken config file. */
void rig_cut_power(Rig *rig, const Settings *config);

void rig_wait(Rig *rig, int ticks);
/* Down for three ticks and up for three, like a script's `press`. */
void rig_press(Rig *rig, Control control);
/* Player 1's trackball moves across by so many counts in one tick. */
void rig_roll(Rig *rig, int counts);
/* A tap on that canvas pixel. */
void rig_tap(Rig *rig, Point at);
/* False if it is not showing within that many ticks. */
bool rig_wait_for(Rig *rig, ScreenId screen, int ticks);
void rig_autoplay(Rig *rig, int ticks);

Canvas rig_draw(Rig *rig);
