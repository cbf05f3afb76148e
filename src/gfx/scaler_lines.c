#include "gfx/scaler_lines.h"

#include <string.h>

static ptrdiff_t source_offset(Canvas source, const Viewport *viewport, Point turned)
{
    Point at = viewport_turn_back(viewport, canvas_size(source), turned);
    return (ptrdiff_t)at.y * source.stride + at.x;
}

void scaler_lines_start(ScalerLines *lines, Canvas source, const Viewport *viewport, Size target)
{
    ptrdiff_t origin = source_offset(source, viewport, (Point){0, 0});
    Size turned = viewport_turn(viewport, canvas_size(source));
    lines->origin = source.pixels + origin;
    lines->step_x = source_offset(source, viewport, (Point){1, 0}) - origin;
    lines->step_y = source_offset(source, viewport, (Point){0, 1}) - origin;
    lines->turned = turned;
    lines->cells =
        (Size){min_int(turned.width, target.width), min_int(turned.height, target.height)};
    for (int x = 0; target.width < turned.width && x <= target.width; x++)
        lines->edges[x] = scaler_cell_edge(x, target.width, turned.width);
}

static inline PixelQuad zip_low(PixelQuad a, PixelQuad b)
{
    return (PixelQuad){a[0], b[0], a[1], b[1]};
}

static inline PixelQuad zip_high(PixelQuad a, PixelQuad b)
{
    return (PixelQuad){a[2], b[2], a[3], b[3]};
}

/* Four pixels square. */
static inline void transpose(Colour *to, ptrdiff_t to_step, const Colour *from, ptrdiff_t from_step)
{
    PixelQuad a = *(const PixelQuadAt *)from, b = *(const PixelQuadAt *)(from + from_step);
    PixelQuad c = *(const PixelQuadAt *)(from + 2 * from_step),
              d = *(const PixelQuadAt *)(from + 3 * from_step);
    *(PixelQuadAt *)to = zip_low(zip_low(a, c), zip_low(b, d));
    *(PixelQuadAt *)(to + to_step) = zip_high(zip_low(a, c), zip_low(b, d));
    *(PixelQuadAt *)(to + 2 * to_step) = zip_low(zip_high(a, c), zip_high(b, d));
    *(PixelQuadAt *)(to + 3 * to_step) = zip_high(zip_high(a, c), zip_high(b, d));
}

/* A quarter turn makes several rows at once, since they come from the same cache lines. */
static void turn_band(ScalerLines *lines, int top)
{
    ptrdiff_t across = lines->step_x, down = lines->step_y;
    ptrdiff_t width = lines->turned.width;
    int rows = min_int(TURN_BAND_ROWS, lines->turned.height - top);
    const Colour *corner = lines->origin + top * down;

    /* Quads are read forwards, so a band that runs backwards in memory fills from its foot. */
    int first = down > 0 ? 0 : rows - 1;
    const Colour *from = corner + first * down;
    Colour *to = (Colour *)lines->band + (ptrdiff_t)first * CANVAS_MAX_SIDE;
    ptrdiff_t to_step = down * CANVAS_MAX_SIDE, x = 0;
    for (; rows == TURN_BAND_ROWS && x + QUAD <= width; x += QUAD) {
        transpose(to + x, to_step, from + x * across, across);
        transpose(to + x + QUAD * to_step, to_step, from + x * across + QUAD, across);
    }
    for (; x < width; x++)
        for (int y = 0; y < rows; y++)
            lines->band[y][x] = corner[x * across + y * down];
}

static void reverse(Colour *restrict to, const Colour *restrict last, ptrdiff_t width)
{
    for (ptrdiff_t x = 0; x < width; x++)
        to[x] = last[-x];
}

static const Colour *turned_row(ScalerLines *lines, int y)
{
    const Colour *start = lines->origin + y * lines->step_y;
    if (lines->step_x == 1)
        return start;
    if (lines->step_x == -1)
        reverse(lines->band[y % TURN_BAND_ROWS], start, lines->turned.width);
    else if (y % TURN_BAND_ROWS == 0)
        turn_band(lines, y);
    return lines->band[y % TURN_BAND_ROWS];
}

static inline Colour halfway(Colour a, Colour b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f);
}

/* Shrinking averages, so that no thin line or single grain drops out of the picture. */
static const Colour *shrink_rows(ScalerLines *lines, int y)
{
    int first = scaler_cell_edge(y, lines->cells.height, lines->turned.height);
    int count = scaler_cell_edge(y + 1, lines->cells.height, lines->turned.height) - first;
    int width = lines->turned.width;
    const Colour *row = turned_row(lines, first);
    if (count == 1)
        return row;
    Colour *mean = memcpy(lines->shrunk, row, (size_t)width * sizeof *row);
    row = turned_row(lines, first + 1);
    for (int x = 0; x < width; x++)
        mean[x] = halfway(mean[x], row[x]);
    for (int seen = 2; seen < count; seen++) {
        row = turned_row(lines, first + seen);
        for (int x = 0; x < width; x++)
            mean[x] = colour_mix(mean[x], row[x], OPAQUE / (seen + 1));
    }
    return mean;
}

static const Colour *shrink_columns(ScalerLines *lines, const Colour *row)
{
    int width = lines->cells.width;
    const int *edges = lines->edges;
    /* Each cell is then one pixel or two, and one is halfway to itself. */
    if (2 * width >= lines->turned.width) {
        for (int x = 0; x < width; x++)
            lines->shrunk[x] = halfway(row[edges[x]], row[edges[x + 1] - 1]);
        return lines->shrunk;
    }
    for (int x = 0; x < width; x++) {
        Colour mean = row[edges[x]];
        for (int seen = 1; edges[x] + seen < edges[x + 1]; seen++)
            mean = colour_mix(mean, row[edges[x] + seen], OPAQUE / (seen + 1));
        lines->shrunk[x] = mean;
    }
    return lines->shrunk;
}

const Colour *scaler_lines_get(ScalerLines *lines, int y)
{
    const Colour *row = shrink_rows(lines, y);
    return lines->cells.width < lines->turned.width ? shrink_columns(lines, row) : row;
}
