/* How obstacles move, what they do to the sand, and what they do to the wizard. */
#pragma once

#include "games/wizard/world.h"

/* A boulder is announced when it is this many steps from meeting him. */
constexpr int BOULDER_WARNING_STEPS = 150;

void wizard_hazards_move(World *world);
void wizard_hazards_strike(World *world);

/* How many steps until his home on the screen reaches the obstacle's site. */
int wizard_hazard_steps_away(const Obstacle *obstacle, int steps);

/* The first column of its box after that many steps of the world. */
int wizard_hazard_column(const Obstacle *obstacle, int steps);

/* The top row of a boulder whose first column is x, on the screen. */
int wizard_hazard_rolling_row(const Course *course, const Obstacle *boulder, int x);

/* The part of a gate that comes down. Its box is the part that comes up. */
Rect wizard_hazard_upper_gate(const Obstacle *gate, int steps);

/* The cells of one row of a falling rock, counted from the top of its box. */
Rect wizard_hazard_rock_row(const Obstacle *rock, int row);

/* How many can be seen and are not yet dealt with. */
int wizard_hazards_on_screen(const World *world);
