/* The cells of the grid, and the bedrock below it. */
#pragma once

#include "games/wizard/draw/view.h"

void ground_draw_rock(const View *view);
void ground_draw_sand(const View *view);
