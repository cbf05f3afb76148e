/* The wizard, his shield, the brushes and the bolts that run to them. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_hero_draw(const View *view);
