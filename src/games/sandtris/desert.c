#include "games/sandtris/desert.h"

#include "gfx/theme.h"

enum { ZENITH, HIGH_SKY, LOW_SKY, HORIZON, SUN, LIT, SHADOW, GROUND, STARS, TONE_COUNT };

typedef struct {
    Colour of[TONE_COUNT];
} Tones;

/* One for each level in turn. STARS is their brightness, in its lowest byte. */
static const Tones times_of_day[] = {
    {{0x1a1040, 0x6a2470, 0xe8523c, 0xffc050, 0xfff0a8, 0xe88a48, 0x64285a, 0x26123a, 110}},
    {{0x0e0a30, 0x34207a, 0x9a3c98, 0xff8088, 0xffd0b0, 0xb85c84, 0x3c2068, 0x180e34, 190}},
    {{0x050818, 0x0e1a50, 0x1c4890, 0x48a0c8, 0xeaf6ff, 0x5888c0, 0x1a2860, 0x0a1030, 255}},
    {{0x101c48, 0x1e6480, 0x58b8a0, 0xffe8a0, 0xfffce0, 0xd8b078, 0x34506c, 0x142438, 70}},
    {{0x1c50b0, 0x3888d8, 0x88c8e8, 0xffe8c0, 0xffffff, 0xf4c068, 0xa86840, 0x4a2a2c, 0}},
    {{0x2a0c20, 0x801c28, 0xd85820, 0xffa030, 0xffe070, 0xd86c30, 0x601c28, 0x240c1c, 30}},
};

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

/* It changes in a few steps, since each one rewrites the whole screen. */
static Tones tones_at(int sky)
{
    enum { STEP_TICKS = 4 };
    const Tones *from = &times_of_day[sky / SKY_CHANGE_TICKS % COUNT_OF(times_of_day)];
    const Tones *to = &times_of_day[(sky / SKY_CHANGE_TICKS + 1) % COUNT_OF(times_of_day)];
    int amount = sky % SKY_CHANGE_TICKS / STEP_TICKS * STEP_TICKS * OPAQUE / SKY_CHANGE_TICKS;
    Tones tones;
    for (int i = 0; i < TONE_COUNT; i++)
        tones.of[i] = colour_mix(from->of[i], to->of[i], amount);
    return tones;
}

typedef struct {
    Canvas canvas;
    Tones tones;
    int horizon;
    uint32_t tick;
} Desert;

static Colour sky_colour(const Desert *desert, int y)
{
    int depth = clamp_int(y * OPAQUE / desert->horizon, 0, OPAQUE - 1);
    int place = (depth + depth * depth / OPAQUE) * HORIZON / 2;
    const Colour *stops = &desert->tones.of[place / OPAQUE];
    return colour_mix(stops[0], stops[1], place % OPAQUE);
}

static void draw_sky(const Desert *desert)
{
    enum { BAND = 3 };
    for (int y = 0; y < desert->horizon + 12; y += BAND)
        canvas_fill(desert->canvas, (Rect){0, y, desert->canvas.width, BAND},
                    sky_colour(desert, y));
}

static void draw_stars(const Desert *desert)
{
    int height = desert->horizon * 2 / 3;
    for (int star = 0; star < desert->canvas.width * height / 260; star++) {
        uint32_t noise = hash_noise((uint32_t)star + 77);
        int x = (int)(noise & 0xfff) * desert->canvas.width >> 12;
        int y = (int)(noise >> 12 & 0xfff) * height >> 12;
        bool twinkling = (desert->tick / 8 + (noise >> 24)) % 16 == 0;
        int amount = (int)desert->tones.of[STARS] * (height - y) / height;
        canvas_blend(desert->canvas, x, y, THEME_TEXT, twinkling ? amount / 4 : amount);
        for (int arm = -1; star % 12 == 0 && arm <= 1; arm += 2) {
            canvas_blend(desert->canvas, x + arm, y, THEME_TEXT, amount / 3);
            canvas_blend(desert->canvas, x, y + arm, THEME_TEXT, amount / 3);
        }
    }
}

static void draw_sun(const Desert *desert, Point centre)
{
    enum { RADIUS = 21 };
    Colour colour = desert->tones.of[SUN];
    canvas_disc(desert->canvas, centre, RADIUS + 11, colour, 22);
    canvas_disc(desert->canvas, centre, RADIUS + 4, colour, 44);
    for (int y = -RADIUS; y <= RADIUS; y++) {
        int half = sqrt_int((uint32_t)(RADIUS * RADIUS + RADIUS - y * y));
        canvas_fill(desert->canvas, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1},
                    colour_mix(colour, desert->tones.of[HORIZON], (y + RADIUS) * 4));
    }
}

/* Flat underneath, where the low sun catches it, and heaped on top. */
static void draw_cloud(const Desert *desert, Point at, uint32_t noise)
{
    static const int widths[] = {70, 100, 88, 62, 40, 22}; /* per cent, from the bottom up */
    Colour sky = sky_colour(desert, at.y);
    Colour body = colour_mix(sky, desert->tones.of[LIT], 110);
    int full = 40 + (int)(noise % 26);
    for (int row = 0; row < COUNT_OF(widths); row++) {
        int width = full * widths[row] / 100;
        int lean = (int)(hash_noise(noise + (uint32_t)row) % 5) + row;
        Colour colour = row < 2 ? colour_mix(body, desert->tones.of[SUN], row ? 70 : 150) : body;
        canvas_fill(desert->canvas, (Rect){at.x - width / 2 - lean, at.y - row, width, 1}, colour);
    }
}

static void draw_clouds(const Desert *desert)
{
    int span = desert->canvas.width + 90;
    for (int cloud = 0; cloud < 5; cloud++) {
        int drift = (int)(desert->tick / (uint32_t)(40 + 9 * cloud) % (uint32_t)span);
        Point at = {(cloud * span * 2 / 5 + drift + 128) % span - 40,
                    desert->horizon - 30 - cloud * 9};
        draw_cloud(desert, at, hash_noise((uint32_t)cloud + 5));
    }
}

static void draw_pyramid(const Desert *desert, int middle, int height, int haze)
{
    const Colour *tones = desert->tones.of;
    Colour lit = colour_mix(tones[LIT], tones[HORIZON], haze);
    Colour shadow = colour_mix(tones[SHADOW], tones[LOW_SKY], haze);
    for (int down = 0; down < height + 10; down++) {
        int y = desert->horizon - height + down;
        int half = down * 9 / 8;
        int edge = middle - down / 3;
        int course = down % 4 == 3 ? -22 : 0;
        Colour face = down < height / 8 ? tones[SUN] : colour_shade(lit, course - down);
        canvas_fill(desert->canvas, (Rect){middle - half, y, edge - middle + half + 1, 1}, face);
        canvas_fill(desert->canvas, (Rect){edge + 1, y, middle + half - edge, 1},
                    colour_shade(shadow, course));
    }
}

/* A parabola between cusps, which stand for the crests. */
static int dune_top(const Desert *desert, int layer, int x)
{
    int period = 86 + 37 * layer;
    int along = (x + 31 + 58 * layer) % period;
    int from_trough = along < period * 3 / 5 ? (period * 3 / 5 - along) * 5 / 3
                                             : (along - period * 3 / 5) * 5 / 2;
    return desert->horizon + 6 + 10 * layer -
           (7 + 2 * layer) * from_trough * from_trough / (period * period);
}

static void draw_dunes(const Desert *desert, int layer)
{
    const Colour *tones = desert->tones.of;
    Canvas canvas = desert->canvas;
    Colour lit = colour_mix(tones[LIT], tones[GROUND], 20 + 62 * layer);
    Colour shadow = colour_mix(lit, tones[SHADOW], 150);
    Colour crest = colour_mix(lit, tones[HORIZON], 130 - 30 * layer);
    int floor = desert->horizon + 7 + 10 * layer;
    int period = 86 + 37 * layer;
    canvas_gradient(canvas, (Rect){0, floor, canvas.width, 10}, lit, shadow);
    for (int x = 0; x < canvas.width; x++) {
        int top = dune_top(desert, layer, x);
        int past_crest = (x + 31 + 58 * layer) % period;
        Colour *pixel = canvas_row(canvas, top) + x;
        *pixel = crest;
        for (int y = top + 1; y < floor; y++) {
            pixel += canvas.stride;
            *pixel = past_crest < period / 2 && (y - top) * 2 < past_crest + 2 ? shadow : lit;
        }
    }
}

static void draw_caravan(const Desert *desert)
{
    SpriteStyle style = {.tint = desert->tones.of[GROUND], .tint_amount = OPAQUE};
    uint32_t span = (uint32_t)desert->canvas.width + 70;
    for (int camel = 0; camel < 3; camel++) {
        int x = (int)((desert->tick / 20 + 80) % span) - 14 - 17 * camel;
        Point at = {x, dune_top(desert, 0, max_int(0, x + 6)) - camels[0].height + 1};
        sprite_draw(desert->canvas, at, &camels[(desert->tick / 20 + (uint32_t)camel) % 2], style);
    }
}

static void draw_palm(const Desert *desert, int x, int height, int lean)
{
    Colour colour = colour_shade(desert->tones.of[GROUND], -70);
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
    sprite_draw(desert->canvas, (Point){x - 4, y}, &brazier, (SpriteStyle){0});
    sprite_draw(desert->canvas, (Point){x - 3, y - flame->height}, flame, (SpriteStyle){0});
}

static void draw_pavement(const Desert *desert, int top)
{
    Canvas canvas = desert->canvas;
    Colour stone = colour_mix(desert->tones.of[GROUND], desert->tones.of[LIT], 40);
    for (int y = top, depth = 3; y < canvas.height; y += depth, depth += 2) {
        Colour colour = colour_mix(stone, THEME_INK, min_int(depth * 12, 200));
        Colour joint = colour_shade(colour, -70);
        canvas_fill(canvas, (Rect){0, y, canvas.width, 1}, joint);
        canvas_fill(canvas, (Rect){0, y + 1, canvas.width, depth - 1}, colour);
        for (int x = depth * 7 % 11; x < canvas.width; x += 14 + 3 * depth)
            canvas_fill(canvas, (Rect){x, y, 1, depth}, joint);
    }
}

static void draw_land(const Desert *desert)
{
    for (int layer = 0; layer < 3; layer++) {
        draw_dunes(desert, layer);
        if (layer == 0)
            draw_caravan(desert);
    }
    draw_pavement(desert, desert->horizon + LAND_HEIGHT);
}

/* `side` is the width that shows on each side of the middle. */
static void draw_wide_vista(const Desert *desert, int side)
{
    int width = desert->canvas.width;
    draw_sun(desert, (Point){side * 11 / 20, desert->horizon - 24});
    draw_clouds(desert);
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

static void draw_narrow_vista(const Desert *desert)
{
    int middle = desert->canvas.width / 2;
    draw_sun(desert, (Point){middle - 14, desert->horizon - 2});
    draw_pyramid(desert, middle + 24, 18, 70);
    draw_land(desert);
}

void desert_draw(Canvas canvas, const SandtrisLayout *layout, const Show *show)
{
    Desert desert = {canvas, tones_at(show->sky), layout->horizon, show->tick};
    int side = layout->wells[0].field.x - PILLAR_WIDTH;
    draw_sky(&desert);
    draw_stars(&desert);
    if (layout->vista == VISTA_BETWEEN)
        draw_narrow_vista(&desert);
    else
        draw_wide_vista(&desert, layout->vista == VISTA_ABOVE ? canvas.width / 2 : side);
    if (layout->vista == VISTA_ABOVE)
        draw_pavement(&desert, layout->wells[0].field.y + HEAP_HEIGHT + PLINTH_HEIGHT);
    if (layout->vista != VISTA_BESIDE)
        return;
    int gap = min_int(side / 2 + 2, 13);
    draw_brazier(&desert, side - gap);
    draw_brazier(&desert, canvas.width - 1 - side + gap);
}
