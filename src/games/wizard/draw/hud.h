/* The tank, score, journey, power-ups and erase switch. */
#pragma once

#include "games/wizard/draw/layout.h"
#include "games/wizard/draw/view.h"

void wizard_hud_draw(const View *view, const WizardLayout *layout, const GameLook *look);
