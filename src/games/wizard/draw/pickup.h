/* This draws the power-up and the gems that wait on the course. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_pickup_draw(const View *view);

void wizard_pickup_draw_gems(const View *view);
