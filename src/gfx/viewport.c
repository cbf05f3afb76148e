#include "gfx/viewport.h"

bool viewport_equal(const Viewport *a, const Viewport *b)
{
    return a->pixels.width == b->pixels.width && a->pixels.height == b->pixels.height &&
           a->aspect.width == b->aspect.width && a->aspect.height == b->aspect.height &&
           a->rotation == b->rotation && a->mirror == b->mirror && a->scaling == b->scaling &&
           a->overscan == b->overscan && a->scanlines == b->scanlines;
}

Size viewport_turn(const Viewport *viewport, Size size)
{
    return viewport->rotation % 180 ? (Size){size.height, size.width} : size;
}

Point viewport_turn_back(const Viewport *viewport, Size canvas, Point turned)
{
    Point at = viewport->rotation % 180 ? (Point){turned.y, turned.x} : turned;
    if ((viewport->rotation >= 180) != viewport->mirror)
        at.x = canvas.width - 1 - at.x;
    if (viewport->rotation == 90 || viewport->rotation == 180)
        at.y = canvas.height - 1 - at.y;
    return at;
}

static Size physical_shape(const Viewport *viewport)
{
    return viewport->aspect.width && viewport->aspect.height ? viewport->aspect : viewport->pixels;
}

/* Overscan takes the same share of both sides, so it leaves the shape alone. */
Size viewport_shape(const Viewport *viewport)
{
    return viewport_turn(viewport, physical_shape(viewport));
}

static Rect usable_area(const Viewport *viewport)
{
    int left = viewport->pixels.width * viewport->overscan / 100;
    int top = viewport->pixels.height * viewport->overscan / 100;
    return (Rect){left, top, viewport->pixels.width - 2 * left, viewport->pixels.height - 2 * top};
}

/* Returns length * times / over, rounded, and kept between 1 and `limit`. */
static int scaled(int length, int64_t times, int64_t over, int limit)
{
    int64_t result = (length * times + over / 2) / over;
    return result > limit ? limit : max_int(1, (int)result);
}

/*
 * Integer scaling makes the height a whole multiple. The width keeps the picture's shape, which
 * makes it the same multiple where pixels are square.
 */
static Size fitted_size(const Viewport *viewport, Size turned, Rect area)
{
    Size shape = physical_shape(viewport);
    /* The proportions of the picture, counted in screen pixels. */
    int64_t across = (int64_t)turned.width * viewport->pixels.width * shape.height;
    int64_t down = (int64_t)turned.height * viewport->pixels.height * shape.width;

    bool height_binds = area.height * across <= area.width * down;
    int tallest = height_binds ? area.height : (int)(area.width * down / across);
    if (viewport->scaling == SCALING_INTEGER && tallest >= turned.height) {
        int height = tallest - tallest % turned.height;
        return (Size){scaled(height, across, down, area.width), height};
    }
    return (Size){scaled(area.height, across, down, area.width),
                  scaled(area.width, down, across, area.height)};
}

Rect viewport_target(const Viewport *viewport, Size canvas)
{
    Rect area = usable_area(viewport);
    if (viewport->scaling == SCALING_STRETCH)
        return area;
    return rect_centred_in(area, fitted_size(viewport, viewport_turn(viewport, canvas), area));
}

static int cell_under(int offset, int length, int cells)
{
    return (2 * clamp_int(offset, 0, length - 1) + 1) * cells / (2 * length);
}

Point viewport_to_canvas(const Viewport *viewport, Size canvas, Point screen)
{
    Rect target = viewport_target(viewport, canvas);
    Size turned = viewport_turn(viewport, canvas);
    Point at = {cell_under(screen.x - target.x, target.width, turned.width),
                cell_under(screen.y - target.y, target.height, turned.height)};
    return viewport_turn_back(viewport, canvas, at);
}
