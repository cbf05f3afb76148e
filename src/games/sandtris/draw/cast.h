/* The two players and the ladder of rivals, as Versus shows them. */
#pragma once

#include "games/sandtris/contest.h"

constexpr int FACE_SIDE = 22;

typedef struct {
    const char *name;
    Colour colour;
    const Sprite *half_face; /* the left half */
} Character;

const Character *cast_member(const Contest *contest, int player);
void cast_draw_face(Canvas canvas, Point at, const Character *character, SpriteStyle style);
