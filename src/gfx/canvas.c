#include "gfx/canvas.h"

#include <string.h>

Canvas picture_canvas(Picture *picture, Size size)
{
    picture->size = size;
    return (Canvas){picture->pixels, size.width, size.height, size.width};
}

static int stretched_side(int least, int other_side, int shape_side, int shape_other_side)
{
    int matching = (other_side * shape_side + shape_other_side / 2) / shape_other_side;
    return clamp_int(matching, least, min_int(CANVAS_MAX_SIDE, CANVAS_MAX_PIXELS / other_side));
}

Size canvas_size_for(Size shape, Size least)
{
    if (shape.width <= 0 || shape.height <= 0)
        return least;
    return (Size){stretched_side(least.width, least.height, shape.width, shape.height),
                  stretched_side(least.height, least.width, shape.height, shape.width)};
}

Canvas canvas_part(Canvas canvas, Rect rect)
{
    rect = rect_intersection(rect, canvas_bounds(canvas));
    if (!rect.width || !rect.height)
        return (Canvas){canvas.pixels, 0, 0, canvas.stride};
    return (Canvas){canvas_row(canvas, rect.y) + rect.x, rect.width, rect.height, canvas.stride};
}

void canvas_fill(Canvas canvas, Rect rect, Colour colour)
{
    Canvas part = canvas_part(canvas, rect);
    for (int y = 0; y < part.height; y++) {
        Colour *row = canvas_row(part, y);
        for (int x = 0; x < part.width; x++)
            row[x] = colour;
    }
}

void canvas_tint(Canvas canvas, Rect rect, Colour colour, int amount)
{
    Canvas part = canvas_part(canvas, rect);
    uint16_t keep = (uint16_t)(OPAQUE - amount);
    uint16_t even = (uint16_t)((colour & 0xff) * (uint32_t)amount);
    uint16_t odd = (uint16_t)((colour >> 8 & 0xff) * (uint32_t)amount);
    uint16_t red = (uint16_t)((colour >> 16 & 0xff) * (uint32_t)amount);
    /* colour_mix in 16-bit lanes, which both SSE2 and NEON can multiply. */
    typedef uint16_t Lanes [[gnu::vector_size(16), gnu::aligned(4), gnu::may_alias]];
    const Lanes blue_red = {even, red, even, red, even, red, even, red};
    const Lanes green = {odd, 0, odd, 0, odd, 0, odd, 0};
    for (int y = 0; y < part.height; y++) {
        Colour *row = canvas_row(part, y);
        int x = 0;
        for (; x + 4 <= part.width; x += 4) {
            Lanes *four = (Lanes *)(row + x);
            *four =
                ((*four & 0xff) * keep + blue_red) >> 8 | (((*four >> 8) * keep + green) & 0xff00);
        }
        for (; x < part.width; x++)
            row[x] = colour_mix(row[x], colour, amount);
    }
}

void canvas_gradient(Canvas canvas, Rect rect, Colour top, Colour bottom)
{
    for (int y = 0; y < rect.height; y++) {
        Colour colour = colour_mix(top, bottom, y * OPAQUE / max_int(1, rect.height - 1));
        canvas_fill(canvas, (Rect){rect.x, rect.y + y, rect.width, 1}, colour);
    }
}

void canvas_frame(Canvas canvas, Rect rect, Colour colour)
{
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, colour);
    for (int y = rect.y + 1; y < rect.y + rect.height - 1; y++) {
        canvas_plot(canvas, rect.x, y, colour);
        canvas_plot(canvas, rect.x + rect.width - 1, y, colour);
    }
}

void canvas_line(Canvas canvas, Point from, Point to, Colour colour)
{
    int steps = max_int(1, max_int(abs_int(to.x - from.x), abs_int(to.y - from.y)));
    Fixed dx = fixed_from(to.x - from.x) / steps;
    Fixed dy = fixed_from(to.y - from.y) / steps;
    for (int i = 0; i <= steps; i++)
        canvas_plot(canvas, from.x + fixed_round(dx * i), from.y + fixed_round(dy * i), colour);
}

void canvas_disc(Canvas canvas, Point centre, int radius, Colour colour, int amount)
{
    for (int y = -radius; y <= radius; y++) {
        int half = disc_half_width(radius, y);
        canvas_tint(canvas, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1}, colour, amount);
    }
}

void canvas_copy(Canvas canvas, Point at, Canvas source)
{
    Canvas to = canvas_part(canvas, (Rect){at.x, at.y, source.width, source.height});
    Canvas from = canvas_part(source, (Rect){-at.x, -at.y, canvas.width, canvas.height});
    for (int y = 0; y < to.height; y++)
        memcpy(canvas_row(to, y), canvas_row(from, y), (size_t)to.width * sizeof(Colour));
}

void canvas_overlay_row(Canvas canvas, Point at, const Colour *colours, int count)
{
    Canvas part = canvas_part(canvas, (Rect){at.x, at.y, count, 1});
    int skipped = max_int(0, -at.x);
    for (int x = 0; x < part.width; x++) {
        Colour under = part.pixels[x];
        part.pixels[x] = colours[skipped + x] ? colours[skipped + x] : under;
    }
}
