/* One game of Sand Wizard with its effects, for the tests of its picture and its sound. */
#pragma once

#include "games/wizard/state.h"
#include "games/wizard/wizard.h"
#include "support/worlds.h"

/* How far the screen has moved when a staged obstacle is well in view. */
constexpr int IN_VIEW = STAGED_COLUMN - 210;

typedef struct {
    WizardState game;
    Cues cues; /* of the last tick */
} WizardGame;

/* With no obstacle to come. */
void wizard_game_start(WizardGame *fixture);
/* With one of that kind in view. */
void wizard_game_approach(WizardGame *fixture, ObstacleKind kind);

void wizard_game_tick(WizardGame *fixture, PlayerInput input);
/* Until he dies or the screen has moved that far. */
void wizard_game_idle_until(WizardGame *fixture, int distance);
