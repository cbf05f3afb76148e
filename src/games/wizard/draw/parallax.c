#include "games/wizard/draw/parallax.h"

#include "games/wizard/draw/landmarks.h"
#include "games/wizard/draw/sprites.h"
#include "gfx/quad.h"

static const struct {
    int per_cent; /* of the field's speed */
    int row, amplitude, wavelength;
    int haze; /* how much it fades towards the horizon's colour in 16 rows */
    int beam; /* how brightly its lit faces show */
} layers[LAYER_COUNT] = {
    [LAYER_LANDMARKS] = {LANDMARK_SPEED_PER_CENT, LANDMARK_ROW, 0, 0, 5, 0},
    [LAYER_FAR] = {10, 134, 7, 150, 24, 84},
    [LAYER_MIDDLE] = {30, 149, 8, 200, 19, 58},
    [LAYER_NEAR] = {60, 165, 7, 270, 0, 34},
};

/* Crests run straight between knots this far apart, and are lit where they fall to the right. */
constexpr int KNOT = 2 * QUAD;
constexpr int LIT_KNOTS = 2;
constexpr int HIGHEST_LANDMARK_ROW = 30;

/* A layer has these two colours in each row of the field. */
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

/* Returns the height of a layer's crest, from about -1.5 to 1.5. */
static Fixed crest_height(CrestShape shape, Layer layer, int x)
{
    uint32_t angle = (uint32_t)x * (FULL_TURN / (uint32_t)layers[layer].wavelength) + layer * 21000;
    Fixed swell = fixed_sin(angle * 3 / 8 + 9000);
    if (shape == CREST_TERRACES)
        return clamp_int(5 * fixed_sin(angle) + 2 * swell, -FIXED_ONE, FIXED(0.8)) +
               (swell > 0 ? FIXED(0.5) : 0);
    if (shape == CREST_CRAGS)
        return swell / 2 + (Fixed)(hash_noise_at(x / KNOT, (int)layer) >> 16) +
               fixed_sin(angle * 2) / 2 - FIXED(0.7);
    if (shape == CREST_BILLOWS)
        return swell / 2 + 3 * abs(fixed_sin(angle * 3 / 2)) / 2 - FIXED(0.8);
    if (shape == CREST_SHORES)
        return layer == LAYER_MIDDLE ? FIXED_ONE : swell / 2;
    /* A folded sine gives a dune its sharp crest, and a longer one varies its height. */
    Fixed crest = FIXED_ONE - 2 * abs(fixed_sin(angle / 2 + (uint32_t)(swell / 14)));
    return crest + fixed_mul(crest, crest) / 4 + swell / 2;
}

/* One place's crests flatten as he leaves it, and the next one's rise. */
static Fixed crest_row(const View *view, Layer layer, int x)
{
    Fixed height = crest_height(view->place->crests, layer, x) * view->presence / OPAQUE;
    return fixed_from(layers[layer].row - 2) - layers[layer].amplitude * height * 4 / 5;
}

static void trace_dunes(Skyline *line, const View *view, Layer layer)
{
    int first = first_column(view, layer);
    int hidden = first % KNOT;
    Fixed knots[FIELD_WIDTH / KNOT + LIT_KNOTS + 3] = {};
    for (int i = 0; i < view->canvas.width / KNOT + LIT_KNOTS + 3; i++)
        knots[i] = crest_row(view, layer, first - hidden + i * KNOT);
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

static void mix_row_colours(RowColours colours[FIELD_HEIGHT], const View *view, Layer layer,
                            int from, int to)
{
    const Colour *light = view->light.of;
    Colour own = light[LIGHT_LANDMARKS + layer];
    int beam = layer == LAYER_LANDMARKS ? view->place->landmark_beam : layers[layer].beam;
    int crest = layer == LAYER_LANDMARKS ? HIGHEST_LANDMARK_ROW
                                         : layers[layer].row - 2 * layers[layer].amplitude;
    for (int y = from; y < to; y++) {
        /* The near dunes darken instead of fading, which makes a chasm look deep. */
        Colour body = layer == LAYER_NEAR
                          ? colour_mix(own, 0x0c0614, clamp_int((y - 172) * 5, 0, 220))
                          : colour_mix(own, light[LIGHT_GLOW],
                                       max_int(0, y - crest) * layers[layer].haze / 16);
        if (layer == LAYER_LANDMARKS && y % 7 < 2)
            body = colour_shade(body, -view->place->landmark_bands);
        colours[y] =
            (RowColours){quad_of(colour_mix(body, light[LIGHT_BEAM], beam)), quad_of(body)};
    }
}

static int least_of(const int32_t rows[QUAD])
{
    return min_int(min_int(rows[0], rows[1]), min_int(rows[2], rows[3]));
}

static int most_of(const int32_t rows[QUAD])
{
    return max_int(max_int(rows[0], rows[1]), max_int(rows[2], rows[3]));
}

/* Paints four columns from `x` down to `bottom`. Only rows in which they differ need a choice. */
static void fill_columns(const View *view, const RowColours *colours, const Skyline *line, int x,
                         int bottom)
{
    int y = max_int(least_of(&line->top[x]), -view->origin.y);
    if (y >= bottom)
        return;
    PixelQuad top = *(const PixelQuadAt *)&line->top[x];
    PixelQuad shade = *(const PixelQuadAt *)&line->shade[x];
    ptrdiff_t stride = view->canvas.stride;
    Colour *pixels = view->canvas.pixels;
    ptrdiff_t at = (y + view->origin.y) * stride + x;
    const RowColours *colour = &colours[y];
    const RowColours *covered = &colours[clamp_int(most_of(&line->top[x]), y, bottom)];
    const RowColours *shaded = &colours[clamp_int(most_of(&line->shade[x]), y, bottom)];
    PixelQuad row = quad_of((Colour)y);
    for (; colour < covered; colour++, at += stride, row += 1) {
        PixelQuadAt *quad = (PixelQuadAt *)&pixels[at];
        *quad = quad_choose(top > row, *quad, quad_choose(shade > row, colour->lit, colour->body));
    }

#pragma GCC unroll 2
    for (; colour < shaded; colour++, at += stride, row += 1)
        *(PixelQuadAt *)&pixels[at] = quad_choose(shade > row, colour->lit, colour->body);

#pragma GCC unroll 4
    for (; colour < &colours[bottom]; colour++, at += stride)
        *(PixelQuadAt *)&pixels[at] = colour->body;
}

/* Paints down to the layer in front or to the ground, or a little further: those come next. */
static void fill_layer(const View *view, Layer layer, const Skyline lines[LAYER_COUNT],
                       const int32_t *ground)
{
    const int32_t *in_front = layer == LAYER_NEAR ? ground : lines[layer + 1].top;
    int32_t bottoms[FIELD_WIDTH];
    int from = FIELD_HEIGHT;
    int to = 0;
    int end = min_int(FIELD_HEIGHT, view->canvas.height - view->origin.y);
    for (int x = 0; x < view->canvas.width; x++) {
        bottoms[x] = min_int(min_int(in_front[x], ground[x]), end);
        from = min_int(from, lines[layer].top[x]);
        to = max_int(to, bottoms[x]);
    }
    RowColours colours[FIELD_HEIGHT];
    mix_row_colours(colours, view, layer, from, to);
    for (int next = 0; from < to && next < view->canvas.width; next += QUAD) {
        int x = min_int(next, view->canvas.width - QUAD);
        fill_columns(view, colours, &lines[layer], x, most_of(&bottoms[x]));
    }
}

/* What stands on a layer sinks behind it as the wizard leaves the place. */
static Point foot_on(const View *view, Layer layer, int column)
{
    constexpr int TALLEST = 26;
    int sunk = 3 + TALLEST * (OPAQUE - view->presence) / OPAQUE;
    return (Point){column - first_column(view, layer),
                   view->origin.y + fixed_floor(crest_row(view, layer, column)) + sunk};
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

static void draw_props(const View *view)
{
    constexpr int SPACING = 170;
    int first = first_column(view, LAYER_MIDDLE);
    Colour colour = colour_shade(view->light.of[LIGHT_NEAR_DUNES], -50);
    for (int i = first / SPACING - 1; i <= (first + view->canvas.width) / SPACING + 1; i++) {
        uint32_t noise = hash_noise((uint32_t)i);
        int column = i * SPACING + (int)(noise % 90);
        wizard_draw_silhouette(view->canvas, foot_on(view, LAYER_MIDDLE, column),
                               &view->place->props[0], colour, noise >> 8 & 1);
        if (noise >> 9 & 3)
            wizard_draw_silhouette(view->canvas,
                                   foot_on(view, LAYER_MIDDLE, column + (noise >> 8 & 1 ? 9 : -9)),
                                   &view->place->props[1], colour, !(noise >> 8 & 1));
    }
}

void wizard_parallax_draw(const View *view)
{
    Skyline lines[LAYER_COUNT] = {};
    for (Layer layer = LAYER_FAR; layer < LAYER_COUNT; layer++)
        trace_dunes(&lines[layer], view, layer);
    wizard_landmarks_trace(&lines[LAYER_LANDMARKS], view);
    int32_t ground[FIELD_WIDTH] = {};
    for (int x = 0; x < view->canvas.width; x++)
        ground[x] =
            course_column(&view->world->course, world_distance(view->world) + x - view->origin.x)
                .ground +
            MOST_SHAKE;

    fill_layer(view, LAYER_LANDMARKS, lines, ground);
    wizard_landmarks_draw_windows(view);
    if (view->place->has_wildlife)
        draw_camels(view);
    fill_layer(view, LAYER_FAR, lines, ground);
    fill_layer(view, LAYER_MIDDLE, lines, ground);
    draw_props(view);
    fill_layer(view, LAYER_NEAR, lines, ground);
}
