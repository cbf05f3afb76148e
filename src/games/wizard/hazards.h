/* How obstacles move, what they do to the sand, and what they do to the wizard. */
#pragma once

#include "games/wizard/world.h"

/* A boulder is announced when it is this many steps from meeting him. */
constexpr int BOULDER_WARNING_STEPS = 150;

/* Puts an obstacle's box where it belongs on the world's present step. */
void wizard_hazard_place(const World *world, Obstacle *obstacle);

void wizard_hazards_move(World *world);
void wizard_hazards_strike(World *world);

/* Returns how many steps are left until the wizard's usual place reaches the obstacle. */
int wizard_hazard_steps_away(const Obstacle *obstacle, int steps);

/* Returns the first column of an obstacle's box after that many steps of the world. */
int wizard_hazard_column(const Obstacle *obstacle, int steps);

/* Returns the top row of a boulder whose first column, x, is on the screen. */
int wizard_hazard_rolling_row(const Course *course, const Obstacle *boulder, int x);

/* Returns the part of a gate that comes down. The gate's own box is the part that comes up. */
Rect wizard_hazard_upper_gate(const Obstacle *gate, int steps);

/* Returns the cells in one row of a falling rock, counted from the top of its box. */
Rect wizard_hazard_rock_row(const Obstacle *rock, int row);

/* Counts the hazards that can be seen and have not been dealt with. */
int wizard_hazards_on_screen(const World *world);
