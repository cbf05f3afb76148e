/* The obstacles, in three layers. */
#pragma once

#include "games/wizard/draw/view.h"

/* What lies behind the rock: lava, and the far side of an arch. */
void wizard_obstacles_draw_behind(const View *view);
/* What sand can cover. */
void wizard_obstacles_draw_standing(const View *view);
/* What it cannot. */
void wizard_obstacles_draw_in_front(const View *view);
