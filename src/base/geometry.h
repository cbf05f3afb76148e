/* Points, sizes and rectangles on a grid whose y runs downwards. */
#pragma once

#include "base/maths.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool size_is_portrait(Size size)
{
    return size.height > size.width;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The result has no width or no height if the two do not meet. */
static inline Rect rect_intersection(Rect a, Rect b)
{
    int left = max_int(a.x, b.x);
    int top = max_int(a.y, b.y);
    return (Rect){left, top, max_int(0, min_int(a.x + a.width, b.x + b.width) - left),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - top)};
}

/* Shrinks a rectangle on every side. A negative margin grows it. */
static inline Rect rect_inset(Rect rect, int margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_centred_in(Rect outer, Size size)
{
    return (Rect){outer.x + (outer.width - size.width) / 2,
                  outer.y + (outer.height - size.height) / 2, size.width, size.height};
}

/* Gives half the width of a disc's row. Measuring to pixels' edges avoids a pip at each pole. */
static inline int disc_half_width(int radius, int from_centre)
{
    return sqrt_int((uint32_t)(radius * radius + radius - from_centre * from_centre));
}
