/* This draws what is set in the rock: pebbles, masonry, glints or lava, and the odd fossil. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_ground_marks_draw(const View *view);
