/* Draws the whole picture, from back to front. */
#pragma once

#include "games/sandtris/feedback.h"

void sandtris_draw(const SandtrisState *game, Canvas canvas, const GameLook *look,
                   const GameKind *kind);
