/* One game of Sand Wizard with its effects, for the tests of its picture and its sound. */
#pragma once

#include "games/wizard/state.h"
#include "games/wizard/wizard.h"
#include "support/worlds.h"

/* How far the screen has moved when a staged obstacle is well in view. */
enum { IN_VIEW = STAGED_COLUMN - 210 };

typedef struct {
    WizardState game;
    Cues cues; /* of the last tick */
} Show;

/* With no obstacle to come. */
void show_start(Show *show);
/* With one of that kind in view. */
void show_approach(Show *show, ObstacleKind kind);

void show_tick(Show *show, PlayerInput input);
/* Until he dies or the screen has moved that far. */
void show_idle_until(Show *show, int distance);
