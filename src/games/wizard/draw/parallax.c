#include "games/wizard/draw/parallax.h"

#include "games/wizard/draw/sky.h"
#include "games/wizard/draw/sprites.h"
#include "gfx/quad.h"

static const struct {
    int per_cent; /* of the field's speed */
    int row, amplitude, wavelength;
    int haze_rows; /* over which it fades into the layer behind */
    int beam;      /* how brightly its lit faces show */
} layers[LAYER_COUNT] = {
    [LAYER_SPIRES] = {4, 126, 3, 190, 150, 44},
    [LAYER_FAR] = {10, 134, 7, 150, 40, 84},
    [LAYER_MIDDLE] = {30, 149, 8, 200, 50, 58},
    [LAYER_NEAR] = {60, 165, 7, 270, 0, 34},
};

/* Crests run straight between knots this far apart, and are lit where they fall to the right. */
constexpr int KNOT = 2 * QUAD;
constexpr int LIT_KNOTS = 2;

/* Rows of the field, for each column of the canvas. It is lit from `top` to just above `shade`. */
typedef struct {
    int32_t top[FIELD_WIDTH + KNOT], shade[FIELD_WIDTH + KNOT];
} Skyline;

/* For each row of the field. */
typedef struct {
    PixelQuad lit, body;
} RowColours;

int wizard_parallax_shift(Layer layer, int distance)
{
    return distance * layers[layer].per_cent / 100;
}

/* The column of the layer that is at the canvas's left edge. */
static int first_column(const View *view, Layer layer)
{
    constexpr int HEAD_START = 1000; /* keeps columns positive */
    return HEAD_START + wizard_parallax_shift(layer, world_distance(view->world)) - view->origin.x;
}

/* A folded sine gives sharp crests, and a longer one varies their height. */
static Fixed crest_row(Layer layer, int x)
{
    uint32_t angle = (uint32_t)x * (FULL_TURN / (uint32_t)layers[layer].wavelength) + layer * 21000;
    Fixed swell = fixed_sin(angle * 3 / 8 + 9000);
    Fixed crest = FIXED_ONE - 2 * abs_int(fixed_sin(angle / 2 + (uint32_t)(swell / 14)));
    return fixed_from(layers[layer].row - 2) -
           layers[layer].amplitude * (crest + fixed_mul(crest, crest) / 4 + swell / 2) * 4 / 5;
}

static void trace_dunes(Skyline *line, const View *view, Layer layer)
{
    int first = first_column(view, layer);
    int hidden = first % KNOT;
    Fixed knots[FIELD_WIDTH / KNOT + LIT_KNOTS + 3] = {};
    for (int i = 0; i < view->canvas.width / KNOT + LIT_KNOTS + 3; i++)
        knots[i] = crest_row(layer, first - hidden + i * KNOT);
    for (int x = -hidden, i = 0; x < view->canvas.width; x += KNOT, i++) {
        Fixed slope = (knots[i + 1] - knots[i]) / KNOT;
        Fixed later_slope = (knots[i + LIT_KNOTS + 1] - knots[i + LIT_KNOTS]) / KNOT;
        /* The first knot's columns begin at the canvas's edge; the next knot's overwrite them. */
        int start = max_int(0, x);
        for (int part = 0; part < KNOT; part++) {
            Fixed top = knots[i] + slope * (part + start - x);
            Fixed later = knots[i + LIT_KNOTS] + later_slope * (part + start - x);
            line->top[start + part] = fixed_floor(top);
            line->shade[start + part] = fixed_floor(top + FIXED_ONE + max_int(0, later - top) * 3);
        }
    }
}

/* A sheer tower with a stepped crown, on a skirt of scree. */
static void raise_spire(Skyline *line, const View *view, int centre, uint32_t noise)
{
    int half = 2 + (int)(noise % 4 ? noise / 4 % 5 : 9 + noise / 4 % 9);
    int height = (half > 8 ? 24 : 26) + (int)(noise >> 8) % (half > 8 ? 16 : 36);
    int skirt = 16;
    int end = min_int(view->canvas.width, centre + half + 2 * skirt);
    for (int x = max_int(0, centre - half - 2 * skirt); x < end; x++) {
        int outside = abs_int(x - centre) - half;
        int notch = (int)(hash_noise(noise + (uint32_t)(x - centre + 99) / 3) % 4);
        int rise = outside <= 0
                       ? height - notch - (outside == 0) * 3
                       : max_int(skirt - outside / 2, height * 2 / 3 - outside * outside * 2);
        int top = layers[LAYER_SPIRES].row - rise;
        if (top >= line->top[x])
            continue;
        line->top[x] = top;
        line->shade[x] = x - centre > half / 3 ? max_int(top + 1, 112 + outside) : top + 1;
    }
}

static void trace_spires(Skyline *line, const View *view)
{
    constexpr int SPACING = 46;
    int first = first_column(view, LAYER_SPIRES);
    for (int i = first / SPACING - 2; i <= (first + view->canvas.width) / SPACING + 1; i++) {
        uint32_t noise = hash_noise((uint32_t)i + 40);
        if (noise >> 24 > 60)
            raise_spire(line, view, i * SPACING + (int)(noise >> 16) % SPACING - first, noise);
    }
}

/* Returns the row after the last that can show. */
static int mix_row_colours(RowColours colours[FIELD_HEIGHT], const View *view, Layer layer)
{
    const Colour *light = view->light.of;
    Colour own = light[LIGHT_SPIRES + layer];
    int from = layer == LAYER_SPIRES ? 60 : layers[layer].row - 2 * layers[layer].amplitude - 2;
    int to = layer == LAYER_NEAR ? FIELD_HEIGHT : layers[layer + 1].row + 12;
    for (int y = from; y < to; y++) {
        /* The near dunes darken instead, which makes a chasm look deep. */
        Colour body =
            layer == LAYER_NEAR
                ? colour_mix(own, 0x0c0614, clamp_int((y - 172) * 5, 0, 220))
                : colour_mix(own, light[LIGHT_GLOW], (y - from) * 60 / layers[layer].haze_rows);
        colours[y] = (RowColours){quad_of(colour_mix(body, light[LIGHT_BEAM], layers[layer].beam)),
                                  quad_of(body)};
    }
    return to;
}

static int least_of(const int32_t rows[QUAD])
{
    return min_int(min_int(rows[0], rows[1]), min_int(rows[2], rows[3]));
}

static int most_of(const int32_t rows[QUAD])
{
    return max_int(max_int(rows[0], rows[1]), max_int(rows[2], rows[3]));
}

/* Four columns at once, from `x`. Only the rows in which they differ need choosing between. */
static void fill_columns(const View *view, const RowColours *colours, const Skyline *line, int x,
                         int bottom)
{
    PixelQuad top = *(const PixelQuadAt *)&line->top[x];
    PixelQuad shade = *(const PixelQuadAt *)&line->shade[x];
    int y = max_int(least_of(&line->top[x]), -view->origin.y);
    if (y >= bottom)
        return;
    Colour *pixels = view->canvas.pixels;
    ptrdiff_t stride = view->canvas.stride;
    ptrdiff_t at = (y + view->origin.y) * stride + x;
    int ragged_until = min_int(most_of(&line->shade[x]), bottom);
    for (PixelQuad row = quad_of((Colour)y); y < ragged_until; y++, at += stride, row += 1) {
        PixelQuadAt *quad = (PixelQuadAt *)&pixels[at];
        *quad = quad_choose(top > row, *quad,
                            quad_choose(shade > row, colours[y].lit, colours[y].body));
    }
#pragma GCC unroll 4
    for (; y < bottom; y++, at += stride)
        *(PixelQuadAt *)&pixels[at] = colours[y].body;
}

/* Down to `bottoms`, or a little further: whatever is in front is painted next. */
static void fill_layer(const View *view, Layer layer, const Skyline *line, const int32_t *bottoms)
{
    RowColours colours[FIELD_HEIGHT];
    int end = min_int(mix_row_colours(colours, view, layer), view->canvas.height - view->origin.y);
    for (int next = 0; next < view->canvas.width; next += QUAD) {
        int x = min_int(next, view->canvas.width - QUAD);
        fill_columns(view, colours, line, x, min_int(most_of(&bottoms[x]), end));
    }
}

static Point foot_on(const View *view, Layer layer, int column)
{
    return (Point){column - first_column(view, layer),
                   view->origin.y + fixed_floor(crest_row(layer, column)) + 2};
}

/* Caravans plod east along the far crests. */
static void draw_camels(const View *view)
{
    constexpr int SPACING = 330;
    constexpr int CAMELS = 4;
    constexpr int TRAIN_GAP = 19;
    int first = first_column(view, LAYER_FAR);
    int walked = view->world->steps / 24;
    Colour colour = colour_shade(view->light.of[LIGHT_MIDDLE_DUNES], -90);
    for (int lead = first - wrap_int(first - walked, SPACING);
         lead < first + view->canvas.width + SPACING; lead += SPACING) {
        for (int i = 0; i < CAMELS; i++)
            wizard_draw_silhouette(view->canvas, foot_on(view, LAYER_FAR, lead - i * TRAIN_GAP),
                                   &wizard_camels[(view->world->steps / 22 + i) % 2], colour,
                                   false);
    }
}

static void draw_palms(const View *view)
{
    constexpr int SPACING = 170;
    int first = first_column(view, LAYER_MIDDLE);
    Colour colour = colour_shade(view->light.of[LIGHT_NEAR_DUNES], -50);
    for (int i = first / SPACING - 1; i <= (first + view->canvas.width) / SPACING + 1; i++) {
        uint32_t noise = hash_noise((uint32_t)i);
        int column = i * SPACING + (int)(noise % 90);
        wizard_draw_silhouette(view->canvas, foot_on(view, LAYER_MIDDLE, column), &wizard_palms[0],
                               colour, noise >> 8 & 1);
        if (noise >> 9 & 3)
            wizard_draw_silhouette(view->canvas,
                                   foot_on(view, LAYER_MIDDLE, column + (noise >> 8 & 1 ? 9 : -9)),
                                   &wizard_palms[1], colour, !(noise >> 8 & 1));
    }
}

void wizard_parallax_draw(const View *view)
{
    Skyline lines[LAYER_COUNT] = {};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        trace_dunes(&lines[layer], view, layer);
    trace_spires(&lines[LAYER_SPIRES], view);
    int32_t ground[FIELD_WIDTH] = {};
    for (int x = 0; x < view->canvas.width; x++)
        ground[x] =
            course_column(&view->world->course, world_distance(view->world) + x - view->origin.x)
                .ground;

    fill_layer(view, LAYER_SPIRES, &lines[LAYER_SPIRES], lines[LAYER_FAR].top);
    draw_camels(view);
    fill_layer(view, LAYER_FAR, &lines[LAYER_FAR], lines[LAYER_MIDDLE].top);
    fill_layer(view, LAYER_MIDDLE, &lines[LAYER_MIDDLE], lines[LAYER_NEAR].top);
    draw_palms(view);
    fill_layer(view, LAYER_NEAR, &lines[LAYER_NEAR], ground);
}
