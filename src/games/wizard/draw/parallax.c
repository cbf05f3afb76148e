#include "games/wizard/draw/parallax.h"

#include "games/wizard/draw/sky.h"
#include "games/wizard/draw/sprites.h"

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

/* Rows of the field, for each column of the canvas. It is lit from `top` to just above `shade`. */
typedef struct {
    uint8_t top[DUNES_WIDTH], shade[DUNES_WIDTH];
} Skyline;

int parallax_shift(Layer layer, int distance)
{
    return distance * layers[layer].per_cent / 100;
}

/* The column of the layer that is at the canvas's left edge. */
static int first_column(const View *view, Layer layer)
{
    enum { HEAD_START = 1000 }; /* keeps columns positive */
    return HEAD_START + parallax_shift(layer, world_distance(view->world)) - view->origin.x;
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

/* Straight between knots, which is a fraction of the cost of a sine in every column. */
static void trace_dunes(Skyline *line, const View *view, Layer layer)
{
    enum { KNOT = 4, LIT_LAG = 16 };
    int first = first_column(view, layer);
    int knot = first - first % KNOT;
    Fixed knots[DUNES_WIDTH / KNOT + LIT_LAG / KNOT + 2] = {0};
    for (int i = 0; i < view->canvas.width / KNOT + LIT_LAG / KNOT + 3 && i < COUNT_OF(knots); i++)
        knots[i] = crest_row(layer, knot + i * KNOT);
    for (int x = 0; x < view->canvas.width; x++) {
        unsigned along = (unsigned)(first - knot + x);
        const Fixed *here = &knots[along / KNOT];
        const Fixed *ahead = here + LIT_LAG / KNOT;
        int part = (int)(along % KNOT);
        Fixed top = here[0] + (here[1] - here[0]) / KNOT * part;
        Fixed later = ahead[0] + (ahead[1] - ahead[0]) / KNOT * part;
        line->top[x] = (uint8_t)fixed_floor(top);
        line->shade[x] = (uint8_t)fixed_floor(top + FIXED_ONE + max_int(0, later - top) * 3);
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
        line->top[x] = (uint8_t)top;
        line->shade[x] =
            (uint8_t)(x - centre > half / 3 ? max_int(top + 1, 112 + outside) : top + 1);
    }
}

static void trace_spires(Skyline *line, const View *view)
{
    enum { SPACING = 46 };
    int first = first_column(view, LAYER_SPIRES);
    for (int i = first / SPACING - 2; i <= (first + view->canvas.width) / SPACING + 1; i++) {
        uint32_t noise = hash_noise((uint32_t)i + 40);
        if (noise >> 24 > 60)
            raise_spire(line, view, i * SPACING + (int)(noise >> 16) % SPACING - first, noise);
    }
}

static void shade_rows(const View *view, Layer layer, Colour body[], Colour lit[])
{
    const Colour *light = view->light.of;
    Colour own = light[LIGHT_SPIRES + layer];
    int from = layer == LAYER_SPIRES ? 60 : layers[layer].row - 2 * layers[layer].amplitude - 2;
    int to = layer == LAYER_NEAR ? DUNES_HEIGHT : layers[layer + 1].row + 12;
    for (int y = from; y < to; y++) {
        /* The near dunes darken instead, which makes a chasm look deep. */
        if (layer == LAYER_NEAR)
            body[y] = colour_mix(own, 0x0c0614, clamp_int((y - 172) * 5, 0, 220));
        else
            body[y] = colour_mix(own, light[LIGHT_GLOW], (y - from) * 60 / layers[layer].haze_rows);
        lit[y] = colour_mix(body[y], light[LIGHT_BEAM], layers[layer].beam);
    }
}

static void fill_layer(const View *view, Layer layer, const Skyline *line, const uint8_t *bottoms)
{
    Colour body[DUNES_HEIGHT] = {0};
    Colour lit[DUNES_HEIGHT] = {0};
    shade_rows(view, layer, body, lit);
    Canvas canvas = view->canvas;
    int first_row = -view->origin.y;
    for (int x = 0; x < canvas.width; x++) {
        int y = max_int(line->top[x], first_row);
        int bottom = min_int(bottoms[x], first_row + canvas.height);
        if (y >= bottom)
            continue;
        ptrdiff_t at = (ptrdiff_t)(y - first_row) * canvas.stride + x;
        for (int shade = min_int(line->shade[x], bottom); y < shade; y++, at += canvas.stride)
            canvas.pixels[at] = lit[y];
        for (; y < bottom; y++, at += canvas.stride)
            canvas.pixels[at] = body[y];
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
    enum { SPACING = 330, CAMELS = 4, TRAIN_GAP = 19 };
    int first = first_column(view, LAYER_FAR);
    int walked = view->world->steps / 24;
    Colour colour = colour_shade(view->light.of[LIGHT_MIDDLE_DUNES], -90);
    for (int lead = first - wrap_int(first - walked, SPACING);
         lead < first + view->canvas.width + SPACING; lead += SPACING) {
        for (int i = 0; i < CAMELS; i++)
            view_silhouette(view->canvas, foot_on(view, LAYER_FAR, lead - i * TRAIN_GAP),
                            &wizard_camels[(view->world->steps / 22 + i) % 2], colour, false);
    }
}

static void draw_palms(const View *view)
{
    enum { SPACING = 170 };
    int first = first_column(view, LAYER_MIDDLE);
    Colour colour = colour_shade(view->light.of[LIGHT_NEAR_DUNES], -50);
    for (int i = first / SPACING - 1; i <= (first + view->canvas.width) / SPACING + 1; i++) {
        uint32_t noise = hash_noise((uint32_t)i);
        int column = i * SPACING + (int)(noise % 90);
        view_silhouette(view->canvas, foot_on(view, LAYER_MIDDLE, column), &wizard_palms[0], colour,
                        noise >> 8 & 1);
        if (noise >> 9 & 3)
            view_silhouette(view->canvas,
                            foot_on(view, LAYER_MIDDLE, column + (noise >> 8 & 1 ? 9 : -9)),
                            &wizard_palms[1], colour, !(noise >> 8 & 1));
    }
}

void parallax_draw(const View *view)
{
    Skyline lines[LAYER_COUNT] = {0};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        trace_dunes(&lines[layer], view, layer);
    trace_spires(&lines[LAYER_SPIRES], view);
    uint8_t ground[DUNES_WIDTH] = {0};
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
