/* The bot's hand: works a stick or trackball towards the job that it saw a moment ago. */
#pragma once

#include "games/wizard/plan.h"

typedef struct {
    BotSetup setup;
    Rng rng;
    Job doing, seen;
    Point slip; /* its aiming error */
    int ticks;
} WizardBot;

void wizard_bot_start(WizardBot *bot, const BotSetup *setup);
PlayerInput wizard_bot_think(WizardBot *bot, const World *world);
