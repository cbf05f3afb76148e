/* The scene behind the gates. Little of it moves, so little of the screen is rewritten. */
#pragma once

#include "games/sandtris/draw/layout.h"
#include "games/sandtris/feedback.h"

void sandtris_desert_draw(Canvas canvas, const SandtrisLayout *layout, const SandtrisState *game);
