/* The tank, score, power-ups, erase switch and every other word on the screen. */
#pragma once

#include "games/wizard/draw/layout.h"
#include "games/wizard/draw/view.h"

void hud_draw(const View *view, const Layout *layout, const GameLook *look);
