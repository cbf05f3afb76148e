/* This stages the wizard's death for the picture and the effects. Points are on the screen. */
#pragma once

#include "games/wizard/world.h"

/* The wizard stands stricken, and then has gone, this many ticks after his death. */
constexpr int STRICKEN_TICKS = 24;
constexpr int CRUMBLED_TICKS = 84;

typedef enum { ENDING_CRUMBLED, ENDING_SUNK, ENDING_SQUASHED, ENDING_WHIRLED } Ending;

Ending wizard_ending_of(const World *world);

/* Returns a number that runs from 0 while the wizard is stricken to `whole` when he has gone. */
int wizard_ending_progress(const World *world, int whole);

/* These return the point between the wizard's feet where he died, and where he is now. */
Point wizard_ending_site(const World *world);
Point wizard_ending_body(const World *world);

/* Returns a word or two for what happened to the wizard. */
const char *wizard_ending_headline(const World *world);
/* Returns one sentence on what would have saved him. */
const char *wizard_ending_tip(const World *world);
