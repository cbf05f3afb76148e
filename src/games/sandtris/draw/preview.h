/* The game on a small card, for the attract and select screens. */
#pragma once

#include "games/sandtris/draw/view.h"

void sandtris_draw_preview(const void *state, Canvas canvas, const GameLook *look);
