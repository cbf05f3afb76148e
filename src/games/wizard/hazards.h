/* How obstacles move, what they do to the sand, and what they do to the wizard. */
#pragma once

#include "games/wizard/world.h"

/* A boulder is announced when it is this many steps from meeting him. */
constexpr int BOULDER_WARNING_STEPS = 150;

void hazards_move(World *world);
void hazards_strike(World *world);

/* How many steps until his home on the screen reaches the obstacle's site. */
int hazard_steps_away(const Obstacle *obstacle, int steps);

/* The first column of its box after that many steps of the world. */
int hazard_column(const Obstacle *obstacle, int steps);

/* The top row of a boulder whose first column is x, on the screen. */
int hazard_rolling_row(const Course *course, const Obstacle *boulder, int x);

/* The part of a gate that comes down. Its box is the part that comes up. */
Rect hazard_portcullis(const Obstacle *gate, int steps);

/* The cells of one row of a falling rock, counted from the top of its box. */
Rect hazard_rock_row(const Obstacle *rock, int row);

/* How many can be seen and are not yet dealt with. */
int hazards_on_screen(const World *world);
