/* The power-up that is waiting on the course. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_pickup_draw(const View *view);
