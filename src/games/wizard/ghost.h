/* The ghost is a brush that the best bot works, to help a player past what has just killed him. */
#pragma once

#include "games/wizard/bot.h"

typedef enum {
    GHOST_ABSENT,
    GHOST_SHOWING, /* it goes through the motions, and leaves the work to the player */
    GHOST_POURING, /* it does the work, with sand of its own */
} GhostMode;

typedef struct {
    GhostMode mode;
    Brush brush;
    Fixed tank;
    WizardBot bot;
} Ghost;

/* The ghost stays until the wizard has passed column `goal`. */
void wizard_ghost_start(Ghost *ghost, GhostMode mode, int goal);
void wizard_ghost_tick(Ghost *ghost, World *world);
