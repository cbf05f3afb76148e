/* The obstacles, in three layers. */
#pragma once

#include "games/wizard/draw/view.h"

/* Draws what lies behind the rock: lava, and the far side of an arch. */
void wizard_obstacles_draw_behind(const View *view);
/* Draws the obstacles that sand can cover. */
void wizard_obstacles_draw_standing(const View *view);
/* Draws the obstacles that stay in front of sand. */
void wizard_obstacles_draw_in_front(const View *view);
