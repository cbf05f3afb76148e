#include "games/sandtris/draw/layers.h"

#include "games/sandtris/draw/landmarks.h"
#include "gfx/theme.h"

static const Palette silhouette = {{['#'] = THEME_INK}};
static const Palette sail = {{['#'] = THEME_INK, ['w'] = 0xfff4dc, ['W'] = 0xd8b890}};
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

static const Sprite boat = SPRITE(&sail,
    "..........w...",
    "........www...",
    ".......wwww...",
    "......wwwWW...",
    ".....wwwWWW...",
    "....wwwWWWW...",
    "...wwwWWWWW...",
    "..wwWW#WWW....",
    ".wW...#......#",
    "##....#.....##",
    ".############.",
    "..##########..");

static const Sprite birds[] = {
    SPRITE(&silhouette, "#.......#", ".##...##.", "...###...", "....#...."),
    SPRITE(&silhouette, ".........", "..##.##..", "##..#..##", "....#...."),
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

static void draw_birds(const Desert *desert)
{
    SpriteStyle style = {.tint = desert->colours.of[SKY_GROUND], .tint_amount = OPAQUE};
    uint32_t span = (uint32_t)desert->canvas.width + 50;
    for (int bird = 0; bird < 3; bird++) {
        int x = (int)((desert->tick / 8 + 70) % span) - 9 - 13 * bird;
        Point at = {x, desert->horizon - 44 + (bird % 2 ? 7 : -bird * 2)};
        sprite_draw(desert->canvas, at, &birds[(desert->tick / 16 + (uint32_t)bird) % 2], style);
    }
}

/* The water mirrors the sky from the horizon up, and glitters under the sun. */
static void draw_river(const Desert *desert, int sun_x)
{
    const Colour *colours = desert->colours.of;
    Rect water = {0, desert->horizon + 2, desert->canvas.width, 25};
    for (int i = 0; i < MAX_OPENINGS; i++)
        canvas_gradient(desert->canvas, rect_intersection(water, desert->openings[i]),
                        colour_mix(colours[SKY_LOW], colours[SKY_HORIZON], 90), colours[SKY_HIGH]);
    canvas_fill(desert->canvas, (Rect){0, water.y - 1, water.width, 2}, colours[SKY_SHADOW]);
    for (int y = 2; y < water.height; y += 2) {
        uint32_t noise = hash_noise_at(y, (int)((desert->tick + 5U * (uint32_t)y) / 40));
        int half = 14 - y / 3 - (int)(noise % 7);
        canvas_fill(desert->canvas,
                    (Rect){sun_x - half + (int)(noise >> 8) % 5 - 2, water.y + y, 2 * half, 1},
                    colour_mix(colours[SKY_SUN], colours[SKY_HORIZON], y * 10));
        for (int x = (int)(hash_noise((uint32_t)y) % 47); x < water.width; x += 47)
            canvas_tint(desert->canvas, (Rect){x + (int)(noise % 3), water.y + y, 3 + y / 3, 1},
                        colours[SKY_HORIZON], 70);
    }
    uint32_t span = (uint32_t)water.width + 20;
    for (uint32_t i = 0; i < 3; i++) {
        Point at = {(int)((desert->tick / (24 - 5 * i) + 85 + i * span * 3 / 8) % span) -
                        boat.width,
                    water.y - 6 + 4 * (int)i};
        sprite_draw(desert->canvas, at, &boat,
                    (SpriteStyle){.tint = colours[SKY_LIT], .tint_amount = 50});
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

static void draw_land(const Desert *desert, int sun_x)
{
    bool river = desert->place == PLACE_RIVER;
    if (river)
        draw_river(desert, sun_x);
    for (int layer = river ? 2 : 0; layer < 3; layer++) {
        for (int i = 0; i < MAX_OPENINGS; i++) {
            Rect opening = desert->openings[i];
            if (rect_contains(opening, (Point){opening.x, desert->horizon}))
                draw_dunes(desert, layer, opening);
        }
        if (layer == 0 && (desert->place == PLACE_PYRAMIDS || desert->place == PLACE_CITY))
            draw_caravan(desert);
        else if (layer == 0)
            draw_birds(desert);
    }
}

/* `side` is the width that shows on each side of the middle. */
static void draw_wide_desert(const Desert *desert, int side)
{
    int width = desert->canvas.width;
    Point sun = {side * 11 / 20, desert->horizon - 24};
    sandtris_sky_draw_sun(desert, sun);
    sandtris_sky_draw_clouds(desert);
    sandtris_landmark_draw(desert, side * 17 / 20, 18, 70);
    sandtris_landmark_draw(desert, width - side / 6, 27, 60);
    sandtris_landmark_draw(desert, width - side * 11 / 20, min_int(44, 16 + side / 3), 0);
    draw_land(desert, sun.x);
    if (side < 40 || desert->place == PLACE_CANYON)
        return;
    draw_palm(desert, side / 8, 58, 8);
    draw_palm(desert, side / 8 - 5, 38, -4);
    draw_palm(desert, width - side / 10, 34, -6);
}

static void draw_narrow_desert(const Desert *desert)
{
    int middle = desert->canvas.width / 2;
    sandtris_sky_draw_sun(desert, (Point){middle - 14, desert->horizon - 2});
    sandtris_landmark_draw(desert, middle + 13, 18, 40);
    draw_land(desert, middle - 14);
}

/* The landmarks sink below the horizon as the sky starts to change, and the next place's rise. */
static int rows_sunk(int sky)
{
    constexpr int PLACE_TICKS = SKIES_A_PLACE * SKY_CHANGE_TICKS;
    int from_change = abs(sky % PLACE_TICKS - (PLACE_TICKS - SKY_CHANGE_TICKS / 2));
    return 4 * max_int(0, SKY_CHANGE_TICKS / 2 - from_change);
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

void sandtris_desert_draw(Canvas canvas, const SandtrisLayout *layout, const SandtrisState *game)
{
    /* Each mode starts in a place of its own, at the time of day that suits it. */
    static const int first_skies[MODE_COUNT] = {0, 5, 1, 3, 4};
    const Feedback *feedback = &game->feedback;
    SandtrisMode mode = game->match.mode;
    Desert desert = {.canvas = canvas,
                     .colours =
                         sandtris_sky_colours(feedback->sky + first_skies[mode] * SKY_CHANGE_TICKS),
                     .place = (Place)((mode + feedback_places_passed(feedback)) % PLACE_COUNT),
                     .sunk = rows_sunk(feedback->sky),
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
