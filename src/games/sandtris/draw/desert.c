#include "games/sandtris/draw/desert.h"

#include "games/sandtris/draw/sky.h"
#include "gfx/theme.h"

static const Palette silhouette = {{['#'] = THEME_INK}};
static const Palette fire = {{['w'] = 0xfff4dc,
                              ['y'] = THEME_GOLD,
                              ['o'] = THEME_EMBER,
                              ['r'] = 0xc83828,
                              ['k'] = THEME_INK,
                              ['b'] = 0xd4a262,
                              ['B'] = 0x8a5838}};

/* clang-format off */
static const Sprite palm_crown = SPRITE(&silhouette,
    "......###.....####.....",
    "....#######.########...",
    "...##..##########..##..",
    "..#..#####.#####.....#.",
    "...##################..",
    "..######.#####.#######.",
    ".####...#######....####",
    ".##....###.#.###.....##",
    "##....###..#..###.....#",
    "#.....##.......##......",
    "......#.........#......",
    "......#.........#......");

static const Sprite camels[] = {
    SPRITE(&silhouette,
        "....#.....##.",
        "...###....###",
        "..######..#..",
        ".##########..",
        "#.#######....",
        "..#.#..##....",
        ".#..#..#.#...",
        ".#...#.#..#.."),
    SPRITE(&silhouette,
        "....#.....##.",
        "...###....###",
        "..######..#..",
        ".##########..",
        "#.#######....",
        "..##...##....",
        "..##...##....",
        "..#.#..##...."),
};

static const Sprite brazier = SPRITE(&fire,
    "kbbbbbbBk",
    ".kbbbBBk.",
    "..kbBBk..",
    "...kBk...",
    "...kbk...",
    "...kbk...",
    "...kbk...",
    "..kbbBk..",
    ".kbbBBBk.");

static const Sprite flames[] = {
    SPRITE(&fire, "...r...", "...o...", "..ro...", "..ooo.r", ".royor.", ".oyyyo.", "roywyor", ".oywyo."),
    SPRITE(&fire, ".r.....", "....r..", "...or..", "..roo..", ".royoo.", ".oyyyor", ".oywyo.", ".oywyo."),
    SPRITE(&fire, ".....r.", "..r....", "..or...", "r.oo...", ".ooyor.", "royyyo.", ".oywyor", ".oywyo."),
};
/* clang-format on */

static void draw_pyramid(const Desert *desert, int middle, int height, int haze)
{
    const Colour *colours = desert->colours.of;
    Colour lit = colour_mix(colours[SKY_LIT], colours[SKY_HORIZON], haze);
    Colour shadow = colour_mix(colours[SKY_SHADOW], colours[SKY_LOW], haze);
    for (int down = 0; down < height + 7; down++) {
        int y = desert->horizon - height + down;
        int half = down * 9 / 8;
        int edge = middle - down / 3;
        int course = down % 4 == 3 ? -22 : 0;
        Colour face = down < height / 8 ? colours[SKY_SUN] : colour_shade(lit, course - down);
        canvas_fill(desert->canvas, (Rect){middle - half, y, edge - middle + half + 1, 1}, face);
        canvas_fill(desert->canvas, (Rect){edge + 1, y, middle + half - edge, 1},
                    colour_shade(shadow, course));
    }
}

static int dune_length(int layer)
{
    return 86 + 37 * layer;
}

static int past_crest(int layer, int x)
{
    return (x + 31 + 58 * layer) % dune_length(layer);
}

/* A dune is a parabola between two cusps, which are its crests. */
static int dune_height(int layer, int along)
{
    int length = dune_length(layer);
    int trough = length * 3 / 5;
    int from_trough = along < trough ? (trough - along) * 5 / 3 : (along - trough) * 5 / 2;
    return 1 + (7 + 2 * layer) * from_trough * from_trough / (length * length);
}

static int dune_floor(const Desert *desert, int layer)
{
    return desert->horizon + 7 + 10 * layer;
}

static void draw_dunes(const Desert *desert, int layer, Rect opening)
{
    const Colour *colours = desert->colours.of;
    Canvas canvas = desert->canvas;
    Colour lit = colour_mix(colours[SKY_LIT], colours[SKY_GROUND], 20 + 62 * layer);
    Colour shadow = colour_mix(lit, colours[SKY_SHADOW], 150);
    Colour crest = colour_mix(lit, colours[SKY_HORIZON], 130 - 30 * layer);
    int floor = dune_floor(desert, layer);
    int rows = min_int(10, desert->horizon + LAND_HEIGHT - floor);
    canvas_gradient(canvas, (Rect){opening.x, floor, opening.width, rows}, lit, shadow);
    for (int x = opening.x; x < opening.x + opening.width; x++) {
        int along = past_crest(layer, x);
        int shaded = along < dune_length(layer) / 2 ? (along + 1) / 2 : 0;
        int height = dune_height(layer, along);
        Colour *pixel = canvas_row(canvas, floor - height) + x;
        *pixel = crest;
        for (int down = 1; down < height; down++)
            pixel[down * canvas.stride] = down <= shaded ? shadow : lit;
    }
}

static void draw_caravan(const Desert *desert)
{
    SpriteStyle style = {.tint = desert->colours.of[SKY_GROUND], .tint_amount = OPAQUE};
    uint32_t span = (uint32_t)desert->canvas.width + 70;
    for (int camel = 0; camel < 3; camel++) {
        int x = (int)((desert->tick / 20 + 80) % span) - 14 - 17 * camel;
        int ground = dune_floor(desert, 0) - dune_height(0, past_crest(0, max_int(0, x + 6)));
        Point at = {x, ground - camels[0].height + 1};
        sprite_draw(desert->canvas, at, &camels[(desert->tick / 20 + (uint32_t)camel) % 2], style);
    }
}

static void draw_palm(const Desert *desert, int x, int height, int lean)
{
    Colour colour = colour_shade(desert->colours.of[SKY_GROUND], -70);
    int foot = desert->horizon + LAND_HEIGHT;
    for (int up = 0; up < height; up++)
        canvas_fill(desert->canvas,
                    (Rect){x + lean * up * up / (height * height), foot - up,
                           2 + (up < height / 2 || up % 3 == 0), 1},
                    colour);
    sprite_draw(desert->canvas, (Point){x + lean - 11, foot - height - 6}, &palm_crown,
                (SpriteStyle){.mirror = lean < 0, .tint = colour, .tint_amount = OPAQUE});
}

static void draw_brazier(const Desert *desert, int x)
{
    int y = desert->horizon + LAND_HEIGHT - brazier.height;
    const Sprite *flame = &flames[(desert->tick / 7 + (uint32_t)x) % COUNT_OF(flames)];
    canvas_disc(desert->canvas, (Point){x, y - 3}, 10, THEME_EMBER, 36);
    sprite_draw(desert->canvas, (Point){x - 4, y}, &brazier, (SpriteStyle){});
    sprite_draw(desert->canvas, (Point){x - 3, y - flame->height}, flame, (SpriteStyle){});
}

static void draw_pavement(const Desert *desert, int top)
{
    Canvas canvas = desert->canvas;
    Colour stone = colour_mix(desert->colours.of[SKY_GROUND], desert->colours.of[SKY_LIT], 40);
    for (int y = top, depth = 3; y < canvas.height; y += depth, depth += 2) {
        Colour colour = colour_mix(stone, THEME_INK, min_int(depth * 12, 200));
        Colour joint = colour_shade(colour, -70);
        canvas_fill(canvas, (Rect){0, y, canvas.width, 1}, joint);
        canvas_fill(canvas, (Rect){0, y + 1, canvas.width, depth - 1}, colour);
        for (int x = depth * 7 % 11; x < canvas.width; x += 14 + 3 * depth)
            canvas_fill(canvas, (Rect){x, y, 1, depth}, joint);
    }
}

static void draw_ground(const Desert *desert, const SandtrisLayout *layout)
{
    int top = desert->horizon + LAND_HEIGHT;
    int foot = layout->wells[0].field.y + GRID_HEIGHT + PLINTH_HEIGHT;
    Rect behind_gates = {0, top, desert->canvas.width, foot - top};
    for (int i = 0; i < MAX_OPENINGS; i++)
        canvas_fill(desert->canvas, rect_intersection(behind_gates, desert->openings[i]),
                    desert->colours.of[SKY_GROUND]);
    draw_pavement(desert, foot);
}

static void draw_land(const Desert *desert)
{
    for (int layer = 0; layer < 3; layer++) {
        for (int i = 0; i < MAX_OPENINGS; i++) {
            Rect opening = desert->openings[i];
            if (rect_contains(opening, (Point){opening.x, desert->horizon}))
                draw_dunes(desert, layer, opening);
        }
        if (layer == 0)
            draw_caravan(desert);
    }
}

/* `side` is the width that shows on each side of the middle. */
static void draw_wide_desert(const Desert *desert, int side)
{
    int width = desert->canvas.width;
    sandtris_sky_draw_sun(desert, (Point){side * 11 / 20, desert->horizon - 24});
    sandtris_sky_draw_clouds(desert);
    draw_pyramid(desert, side * 17 / 20, 15, 70);
    draw_pyramid(desert, width - side / 6, 27, 60);
    draw_pyramid(desert, width - side * 11 / 20, min_int(44, 16 + side / 3), 0);
    draw_land(desert);
    if (side < 40)
        return;
    draw_palm(desert, side / 8, 58, 8);
    draw_palm(desert, side / 8 - 5, 38, -4);
    draw_palm(desert, width - side / 10, 34, -6);
}

static void draw_narrow_desert(const Desert *desert)
{
    int middle = desert->canvas.width / 2;
    sandtris_sky_draw_sun(desert, (Point){middle - 14, desert->horizon - 2});
    draw_pyramid(desert, middle + 24, 18, 70);
    draw_land(desert);
}

static void find_openings(Desert *desert, const SandtrisLayout *layout)
{
    Canvas canvas = desert->canvas;
    int top = layout->wells[0].field.y;
    Rect *opening = desert->openings;
    *opening++ = (Rect){0, 0, canvas.width, top};
    int left = 0;
    for (int player = 0; player < MAX_PLAYERS && layout->wells[player].field.width; player++) {
        int gate = layout->wells[player].field.x - PILLAR_WIDTH;
        *opening++ = (Rect){left, top, gate - left, canvas.height - top};
        left = gate + GRID_WIDTH + 2 * PILLAR_WIDTH;
    }
    *opening = (Rect){left, top, canvas.width - left, canvas.height - top};
}

void sandtris_desert_draw(Canvas canvas, const SandtrisLayout *layout, const Feedback *feedback)
{
    Desert desert = {.canvas = canvas,
                     .colours = sandtris_sky_colours(feedback->sky),
                     .horizon = layout->horizon,
                     .tick = feedback->tick};
    int side = layout->wells[0].field.x - PILLAR_WIDTH;
    find_openings(&desert, layout);
    sandtris_sky_draw(&desert);
    if (layout->desert == DESERT_BETWEEN)
        draw_narrow_desert(&desert);
    else
        draw_wide_desert(&desert, layout->desert == DESERT_ABOVE ? canvas.width / 2 : side);
    draw_ground(&desert, layout);
    if (layout->desert != DESERT_BESIDE)
        return;
    int gap = min_int(side / 2 + 2, 13);
    draw_brazier(&desert, side - gap);
    draw_brazier(&desert, canvas.width - 1 - side + gap);
}
