/* How his death is staged, for both the picture and the effects. Points are cells of the screen. */
#pragma once

#include "games/wizard/world.h"

/* Ticks after his death: he stands stricken, and then he goes. */
constexpr int STRICKEN_TICKS = 24;
constexpr int CRUMBLED_TICKS = 84;

typedef enum { ENDING_CRUMBLED, ENDING_SUNK, ENDING_SQUASHED, ENDING_WHIRLED } Ending;

Ending wizard_ending_of(const World *world);

/* From 0 while he is stricken to `whole` when he has gone. */
int wizard_ending_progress(const World *world, int whole);

/* The point between his feet: where he died, kept in view, and where he is now. */
Point wizard_ending_site(const World *world);
Point wizard_ending_body(const World *world);
