/* The whole picture, back to front. */
#pragma once

#include "games/sandtris/state.h"

void sandtris_draw(const SandtrisState *game, Canvas canvas, const GameLook *look,
                   const GameKind *kind);
