#include "gfx/sprite.h"

void sprite_draw(Canvas canvas, Point at, const Sprite *sprite, SpriteStyle style)
{
    int scale = max_int(1, style.scale);
    for (int y = 0; y < sprite->height; y++) {
        const char *row = sprite->rows[y];
        for (int x = 0; x < sprite->width && row[x]; x++) {
            Colour colour = sprite->palette->of[row[x] & 0x7f];
            if (!colour)
                continue;
            if (style.tint_amount)
                colour = colour_mix(colour, style.tint, style.tint_amount);
            int column = style.mirror ? sprite->width - 1 - x : x;
            if (scale == 1)
                canvas_plot(canvas, at.x + column, at.y + y, colour);
            else
                canvas_fill(canvas, (Rect){at.x + column * scale, at.y + y * scale, scale, scale},
                            colour);
        }
    }
}
