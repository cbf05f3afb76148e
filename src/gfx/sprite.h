/* Character-map sprites: rows of letters, each letter standing for a colour. */
#pragma once

#include "gfx/canvas.h"

/* Indexed by letter, as in {['r'] = 0xff0000}. A letter with no colour (0) is transparent. */
typedef struct {
    Colour of[128];
} Palette;

typedef struct {
    const Palette *palette;
    int width, height;
    const char *const *rows;
} Sprite;

/* As in: static const Sprite dot = SPRITE(&palette, ".r.", "rrr", ".r."); */
#define SPRITE(sprite_palette, first_row, ...)                                                     \
    {                                                                                              \
        sprite_palette,                                                                            \
        (int)sizeof(first_row) - 1,                                                                \
        COUNT_OF(((const char *const[]){first_row, __VA_ARGS__})),                                 \
        (const char *const[]){first_row, __VA_ARGS__},                                             \
    }

typedef struct {
    bool mirror;
    int scale; /* 0 counts as 1 */
    Colour tint;
    int tint_amount; /* OPAQUE gives a silhouette */
} SpriteStyle;

/* `at` is the top left corner. */
void sprite_draw(Canvas canvas, Point at, const Sprite *sprite, SpriteStyle style);
