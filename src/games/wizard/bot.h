/* The bot works a stick or trackball towards the job that it saw a moment ago. */
#pragma once

#include "games/wizard/plan.h"

typedef struct {
    BotSetup setup;
    Rng rng;
    Plan doing, seen;
    int tank_cells; /* as the gauge last showed */
    Point slip;     /* its aiming error */
    int ticks;
    uint8_t held; /* on the tick before */
} WizardBot;

void wizard_bot_start(WizardBot *bot, const BotSetup *setup);
PlayerInput wizard_bot_think(WizardBot *bot, const World *world);
