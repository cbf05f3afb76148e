/* The bot works a stick or trackball towards the job that it saw a moment ago. */
#pragma once

#include "games/wizard/plan.h"

/* Greed decides how a bot treats gems. */
typedef enum {
    GREED_PRUDENT,  /* it goes for them while it has sand and time to spare */
    GREED_CAUTIOUS, /* it never does */
    GREED_GREEDY,   /* it always does */
} Greed;

typedef struct {
    BotSetup setup;
    Greed greed;
    Rng rng;
    Plan doing, seen;
    int tank_cells; /* as the gauge last showed */
    Point slip;     /* its aiming error */
    int ticks;
    uint8_t held; /* on the tick before */
    int goal;     /* if not 0, all that it wants is to get the wizard past this column */
} WizardBot;

void wizard_bot_start(WizardBot *bot, const BotSetup *setup);
PlayerInput wizard_bot_think(WizardBot *bot, const World *world);

/* Does the same for a brush and tank that are not the world's own. */
PlayerInput wizard_bot_work(WizardBot *bot, const World *world, const Brush *brush, Fixed tank);
