/* Draws the lesson over a field: the path from wall to wall, and where to drop next. */
#pragma once

#include "games/sandtris/draw/view.h"

void sandtris_guide_draw(const WellView *view, Canvas field);
