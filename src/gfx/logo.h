/* A title in big letters of layered sand. */
#pragma once

#include "gfx/lettering.h"
#include "gfx/sprite.h"

typedef struct {
    Colour bands[LETTERING_BANDS]; /* from the top of a letter down */
    const Sprite *emblem;          /* about 20 pixels square, beside the title; may be nullptr */
} LogoStyle;

/*
 * Draws the title as large as fits, centred in the box, on two lines if that makes it larger. The
 * emblem is left off where there is no room for it.
 */
void logo_draw(Canvas canvas, Rect box, const char *title, const LogoStyle *style, uint32_t tick);
