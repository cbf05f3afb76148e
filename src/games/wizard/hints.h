/*
 * Hints teach the first stage. Each marks a spot, and stays until its danger is dealt with. The
 * ground moves under a brush that is held still, so the spot takes hold of such a brush.
 */
#pragma once

#include "games/wizard/world.h"

Hint wizard_hint_for(const World *world);

/* Returns the player's input, changed to keep a brush that rests in the hint's spot on it. */
PlayerInput wizard_hint_guide(const World *world, Brush *brush, PlayerInput input);

static inline BrushMode hint_mode(HintKind kind)
{
    return kind == HINT_FREE ? BRUSH_ERASING : BRUSH_CONJURING;
}
