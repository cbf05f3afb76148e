/* This draws the help that a new player gets: hints, the turning hourglass and the ghost. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_help_draw(const View *view);
