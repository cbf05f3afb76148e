/* This draws the wizard's death, which depends on what caused it. */
#pragma once

#include "games/wizard/draw/view.h"

/* Darkens the picture, leaving the wizard in a spotlight. */
void wizard_death_draw_spotlight(const View *view);
void wizard_death_draw(const View *view);
