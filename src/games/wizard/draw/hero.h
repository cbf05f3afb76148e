/* The wizard, his shield, the brushes and the bolts that run to them; or his end. */
#pragma once

#include "games/wizard/draw/view.h"

void hero_draw(const View *view);

/* The point between his feet, kept on the screen. */
Point hero_foot(const View *view);
