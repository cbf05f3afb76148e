/* His end, which depends on what caused it. */
#pragma once

#include "games/wizard/draw/view.h"

/* The dark closes in, leaving him in a spotlight. */
void wizard_death_draw_spotlight(const View *view);
void wizard_death_draw(const View *view);
