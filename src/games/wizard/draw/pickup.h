/* The power-up that is waiting on the course. */
#pragma once

#include "games/wizard/draw/view.h"

void pickup_draw(const View *view);
