#include "gfx/sprite.h"

#include <string.h>

/* Most sprites are wholly on the canvas, at their own size and in their own colours. */
static void draw_plain(Canvas canvas, Point at, const Sprite *sprite, bool mirror)
{
    const Colour *colours = sprite->palette->of;
    ptrdiff_t step = mirror ? -1 : 1;
    for (int y = 0; y < sprite->height; y++) {
        Colour *left = canvas_row(canvas, at.y + y) + at.x + (mirror ? sprite->width - 1 : 0);
        const char *row = sprite->rows[y];
        ptrdiff_t width = (ptrdiff_t)strnlen(row, (size_t)sprite->width);
        for (ptrdiff_t x = 0; x < width; x++) {
            Colour colour = colours[row[x] & 0x7f];
            if (colour)
                left[x * step] = colour;
        }
    }
}

void sprite_draw(Canvas canvas, Point at, const Sprite *sprite, SpriteStyle style)
{
    int scale = max_int(1, style.scale);
    Rect place = {at.x, at.y, sprite->width * scale, sprite->height * scale};
    if (!rect_overlaps(place, canvas_bounds(canvas)))
        return;
    if (scale == 1 && !style.tint_amount && canvas_holds(canvas, place)) {
        draw_plain(canvas, at, sprite, style.mirror);
        return;
    }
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
