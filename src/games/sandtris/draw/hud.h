/* The boxes round the fields: score, Next, level and chain, and in Versus faces and the ladder. */
#pragma once

#include "games/sandtris/draw/view.h"

void sandtris_hud_draw(const SandtrisState *game, Canvas canvas, const SandtrisLayout *layout,
                       const GameLook *look);
