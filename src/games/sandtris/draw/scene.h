/* The whole picture, and the small one for the attract and select screens. */
#pragma once

#include "games/sandtris/feedback.h"

void sandtris_draw(const SandtrisState *game, Canvas canvas, const GameLook *look,
                   const GameKind *kind);
void sandtris_draw_preview(const void *state, Canvas canvas, const GameLook *look);
