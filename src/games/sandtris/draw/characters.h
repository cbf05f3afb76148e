/* The two players and the ladder of rivals, as Versus shows them. */
#pragma once

#include "games/sandtris/match.h"

constexpr int FACE_SIDE = 22;

typedef struct {
    const char *name;
    Colour colour;
    const Sprite *half_face; /* the left half */
} Character;

const Character *sandtris_character(const Match *match, int player);
void sandtris_character_draw(Canvas canvas, Point at, const Character *character,
                             SpriteStyle style);
