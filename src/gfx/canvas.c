#include "gfx/canvas.h"

#include <string.h>

#include "gfx/quad.h"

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

static inline Canvas clip(Canvas canvas, Rect rect)
{
    rect = rect_intersection(rect, canvas_bounds(canvas));
    if (!rect.width || !rect.height)
        return (Canvas){canvas.pixels, 0, 0, canvas.stride};
    return (Canvas){canvas_row(canvas, rect.y) + rect.x, rect.width, rect.height, canvas.stride};
}

Canvas canvas_part(Canvas canvas, Rect rect)
{
    return clip(canvas, rect);
}

/* The last quad may overlap the one before it, which is quicker than finishing pixel by pixel. */
static inline void fill_row(Colour *row, int width, Colour colour)
{
    if (width < QUAD) {
        for (int x = 0; x < width; x++)
            row[x] = colour;
        return;
    }
    PixelQuad quad = quad_of(colour);
    PixelQuadAt *at = (PixelQuadAt *)row, *last = (PixelQuadAt *)(row + width - QUAD);
    for (int left = width; left >= 8 * QUAD; left -= 8 * QUAD, at += 8)
        at[0] = at[1] = at[2] = at[3] = at[4] = at[5] = at[6] = at[7] = quad;
    for (; at < last; at++)
        *at = quad;
    *last = quad;
}

void canvas_fill(Canvas canvas, Rect rect, Colour colour)
{
    Canvas part = clip(canvas, rect);
    for (int y = 0; y < part.height; y++)
        fill_row(canvas_row(part, y), part.width, colour);
}

/* This is colour_mix() in 16-bit lanes, which both SSE2 and NEON can multiply. */
typedef uint16_t Lanes [[gnu::vector_size(16)]];

typedef struct {
    Lanes keep, blue_red, green;
    Colour colour;
    int amount;
} Tint;

static inline Tint tint_of(Colour colour, int amount)
{
    uint32_t take = (uint32_t)amount;
    return (Tint){(Lanes){} + (uint16_t)(OPAQUE - amount),
                  (Lanes)quad_of((colour & 0xff00ff) * take),
                  (Lanes)quad_of((colour >> 8 & 0xff) * take), colour, amount};
}

static inline PixelQuad tint_quad(const Tint *tint, const Colour *pixels)
{
    Lanes four = (Lanes) * (const PixelQuadAt *)pixels;
    return (PixelQuad)(((four & 0xff) * tint->keep + tint->blue_red) >> 8 |
                       (((four >> 8) * tint->keep + tint->green) & 0xff00));
}

static inline void tint_row(const Tint *tint, Colour *row, int width)
{
    if (width < QUAD) {
        for (int x = 0; x < width; x++)
            row[x] = colour_mix(row[x], tint->colour, tint->amount);
        return;
    }
    /* The last quad is worked out first, since it may overlap one that is about to be tinted. */
    Colour *last = row + width - QUAD;
    PixelQuad last_tinted = tint_quad(tint, last);
#pragma GCC unroll 4
    for (; row < last; row += QUAD)
        *(PixelQuadAt *)row = tint_quad(tint, row);
    *(PixelQuadAt *)last = last_tinted;
}

void canvas_tint(Canvas canvas, Rect rect, Colour colour, int amount)
{
    Canvas part = clip(canvas, rect);
    Tint tint = tint_of(colour, amount);
    for (int y = 0; y < part.height; y++)
        tint_row(&tint, canvas_row(part, y), part.width);
}

void canvas_gradient(Canvas canvas, Rect rect, Colour top, Colour bottom)
{
    Canvas part = clip(canvas, rect);
    int skipped = max_int(0, -rect.y);
    for (int y = 0; y < part.height; y++) {
        int amount = (skipped + y) * OPAQUE / max_int(1, rect.height - 1);
        fill_row(canvas_row(part, y), part.width, colour_mix(top, bottom, amount));
    }
}

void canvas_frame(Canvas canvas, Rect rect, Colour colour)
{
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, colour);
    canvas_column(canvas, rect.x, rect.y, rect.y + rect.height, colour);
    canvas_column(canvas, rect.x + rect.width - 1, rect.y, rect.y + rect.height, colour);
}

void canvas_line(Canvas canvas, Point from, Point to, Colour colour)
{
    int steps = max_int(1, max_int(abs(to.x - from.x), abs(to.y - from.y)));
    Fixed dx = fixed_from(to.x - from.x) / steps;
    Fixed dy = fixed_from(to.y - from.y) / steps;
    for (int i = 0; i <= steps; i++)
        canvas_plot(canvas, from.x + fixed_round(dx * i), from.y + fixed_round(dy * i), colour);
}

/* Each row is as wide as disc_half_width() says, but follows from the last with no square root. */
void canvas_disc(Canvas canvas, Point centre, int radius, Colour colour, int amount)
{
    Tint tint = tint_of(colour, amount);
    for (int y = -radius, half = 0; y <= radius; y++) {
        int limit = radius * radius + radius - y * y;
        while ((half + 1) * (half + 1) <= limit)
            half++;
        while (half * half > limit)
            half--;
        Canvas row = clip(canvas, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1});
        tint_row(&tint, row.pixels, row.width);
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
    Canvas part = clip(canvas, (Rect){at.x, at.y, count, 1});
    colours += max_int(0, -at.x);
    int x = 0;
    for (; x + QUAD <= part.width; x += QUAD) {
        PixelQuad over = *(const PixelQuadAt *)(colours + x);
        PixelQuadAt *under = (PixelQuadAt *)(part.pixels + x);
        *under = over | (*under & (over == 0));
    }
    for (; x < part.width; x++)
        part.pixels[x] = colours[x] ? colours[x] : part.pixels[x];
}
