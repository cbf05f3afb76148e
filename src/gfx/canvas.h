/* Pixels to draw on. Every drawing function clips. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"

/* XRGB8888, written 0xRRGGBB. */
typedef uint32_t Colour;

/* A blend amount runs from 0, none, to OPAQUE, all. */
constexpr int OPAQUE = 256;

constexpr int CANVAS_MAX_SIDE = 720;
constexpr int CANVAS_MAX_PIXELS = 400 * CANVAS_MAX_SIDE;

/* A window on to pixels that live elsewhere; passed by value. */
typedef struct {
    Colour *pixels;
    int width, height;
    int stride; /* in pixels */
} Canvas;

/* Room for a canvas of any allowed size. */
typedef struct {
    Size size;
    Colour pixels[CANVAS_MAX_PIXELS];
} Picture;

/* Sets the picture's size, and leaves its pixels as they are. */
Canvas picture_canvas(Picture *picture, Size size);

/* The smallest allowed size that holds `least` and comes as near as it can to `shape`. */
Size canvas_size_for(Size shape, Size least);

/* The part of the canvas inside `rect`, with its own origin. */
Canvas canvas_part(Canvas canvas, Rect rect);

static inline Rect canvas_bounds(Canvas canvas)
{
    return (Rect){0, 0, canvas.width, canvas.height};
}

/* Returns true if the whole of `rect` is on the canvas, so that drawing in it need not clip. */
static inline bool canvas_holds(Canvas canvas, Rect rect)
{
    return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= canvas.width &&
           rect.y + rect.height <= canvas.height;
}

static inline Size canvas_size(Canvas canvas)
{
    return (Size){canvas.width, canvas.height};
}

/* Unlike the drawing functions, this does not clip. */
static inline Colour *canvas_row(Canvas canvas, int y)
{
    return canvas.pixels + (ptrdiff_t)y * canvas.stride;
}

static inline void canvas_plot(Canvas canvas, int x, int y, Colour colour)
{
    if ((unsigned)x < (unsigned)canvas.width && (unsigned)y < (unsigned)canvas.height)
        canvas_row(canvas, y)[x] = colour;
}

/* From row `top` up to, but not including, row `bottom`. */
static inline void canvas_column(Canvas canvas, int x, int top, int bottom, Colour colour)
{
    if ((unsigned)x >= (unsigned)canvas.width)
        return;
    for (int y = max_int(0, top); y < min_int(bottom, canvas.height); y++)
        canvas_row(canvas, y)[x] = colour;
}

static inline Colour colour_mix(Colour from, Colour to, int amount)
{
    uint32_t take = (uint32_t)amount;
    uint32_t keep = OPAQUE - take;
    uint32_t red_blue = (from & 0xff00ff) * keep + (to & 0xff00ff) * take;
    uint32_t green = (from & 0x00ff00) * keep + (to & 0x00ff00) * take;
    return ((red_blue & 0xff00ff00) | (green & 0x00ff0000)) >> 8;
}

/* Mixes the colour with white for a positive amount, and with black for a negative one. */
static inline Colour colour_shade(Colour colour, int amount)
{
    return colour_mix(colour, amount > 0 ? 0xffffff : 0, abs(amount));
}

static inline void canvas_blend(Canvas canvas, int x, int y, Colour colour, int amount)
{
    if ((unsigned)x < (unsigned)canvas.width && (unsigned)y < (unsigned)canvas.height)
        canvas_row(canvas, y)[x] = colour_mix(canvas_row(canvas, y)[x], colour, amount);
}

/* Blends the four pixels beside (x, y), which turns a dot into a star. */
static inline void canvas_blend_arms(Canvas canvas, int x, int y, Colour colour, int amount)
{
    for (int arm = -1; arm <= 1; arm += 2) {
        canvas_blend(canvas, x + arm, y, colour, amount);
        canvas_blend(canvas, x, y + arm, colour, amount);
    }
}

void canvas_fill(Canvas canvas, Rect rect, Colour colour);
void canvas_tint(Canvas canvas, Rect rect, Colour colour, int amount);
void canvas_gradient(Canvas canvas, Rect rect, Colour top, Colour bottom);
/* Draws a one-pixel outline just inside `rect`. */
void canvas_frame(Canvas canvas, Rect rect, Colour colour);
void canvas_line(Canvas canvas, Point from, Point to, Colour colour);
void canvas_disc(Canvas canvas, Point centre, int radius, Colour colour, int amount);
void canvas_copy(Canvas canvas, Point at, Canvas source);
/* Leaves the canvas as it is wherever a colour is 0. */
void canvas_overlay_row(Canvas canvas, Point at, const Colour *colours, int count);
