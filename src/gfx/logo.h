/* A title in big letters of layered sand. */
#pragma once

#include "gfx/sprite.h"

enum { LOGO_BANDS = 4 };

typedef struct {
    Colour bands[LOGO_BANDS]; /* from the top of a letter down */
    const Sprite *emblem;     /* about 20 pixels square, beside the title; may be NULL */
} LogoStyle;

/* As large as fits, centred in the box, with a word to a line if that is larger. */
void logo_draw(Canvas canvas, Rect box, const char *title, const LogoStyle *style, uint32_t tick);
