#include "games/sandtris/draw/sky.h"

#include "games/sandtris/feedback.h"
#include "gfx/theme.h"

constexpr int BAND_ROWS = 3;

/* Each level takes the next time of day. */
static const SkyColours times_of_day[] = {
    {{0x1a1040, 0x6a2470, 0xe8523c, 0xffc050, 0xfff0a8, 0xe88a48, 0x64285a, 0x26123a, 110}},
    {{0x0e0a30, 0x34207a, 0x9a3c98, 0xff8088, 0xffd0b0, 0xb85c84, 0x3c2068, 0x180e34, 190}},
    {{0x050818, 0x0e1a50, 0x1c4890, 0x48a0c8, 0xeaf6ff, 0x5888c0, 0x1a2860, 0x0a1030, 255}},
    {{0x101c48, 0x1e6480, 0x58b8a0, 0xffe8a0, 0xfffce0, 0xd8b078, 0x34506c, 0x142438, 70}},
    {{0x1c50b0, 0x3888d8, 0x88c8e8, 0xffe8c0, 0xffffff, 0xf4c068, 0xa86840, 0x4a2a2c, 0}},
    {{0x2a0c20, 0x801c28, 0xd85820, 0xffa030, 0xffe070, 0xd86c30, 0x601c28, 0x240c1c, 30}},
};

/* The colours change in a few steps, since each change rewrites the whole screen. */
SkyColours sandtris_sky_colours(int sky)
{
    constexpr int STEP_TICKS = 4;
    const SkyColours *from = &times_of_day[sky / SKY_CHANGE_TICKS % COUNT_OF(times_of_day)];
    const SkyColours *to = &times_of_day[(sky / SKY_CHANGE_TICKS + 1) % COUNT_OF(times_of_day)];
    int amount = sky % SKY_CHANGE_TICKS / STEP_TICKS * STEP_TICKS * OPAQUE / SKY_CHANGE_TICKS;
    SkyColours colours;
    for (int i = 0; i < SKY_COLOUR_COUNT; i++)
        colours.of[i] = colour_mix(from->of[i], to->of[i], amount);
    return colours;
}

static Colour sky_colour(const Desert *desert, int y)
{
    int depth = clamp_int(y * OPAQUE / desert->horizon, 0, OPAQUE - 1);
    int place = (depth + depth * depth / OPAQUE) * SKY_HORIZON / 2;
    const Colour *stops = &desert->colours.of[place / OPAQUE];
    return colour_mix(stops[0], stops[1], place % OPAQUE);
}

static void draw_stars(const Desert *desert)
{
    int height = desert->horizon * 2 / 3;
    for (int star = 0; star < desert->canvas.width * height / 260; star++) {
        uint32_t noise = hash_noise((uint32_t)star + 77);
        int x = (int)(noise & 0xfff) * desert->canvas.width >> 12;
        int y = (int)(noise >> 12 & 0xfff) * height >> 12;
        bool twinkling = (desert->tick / 8 + (noise >> 24)) % 16 == 0;
        int amount = (int)desert->colours.of[SKY_STARS] * (height - y) / height;
        canvas_blend(desert->canvas, x, y, THEME_TEXT, twinkling ? amount / 4 : amount);
        if (star % 12 == 0)
            canvas_blend_arms(desert->canvas, x, y, THEME_TEXT, amount / 3);
    }
}

void sandtris_sky_draw(const Desert *desert)
{
    for (int y = 0; y < desert->horizon + 7; y += BAND_ROWS) {
        Colour colour = sky_colour(desert, y);
        Rect band = {0, y, desert->canvas.width, BAND_ROWS};
        for (int i = 0; i < MAX_OPENINGS; i++)
            if (rect_overlaps(band, desert->openings[i]))
                canvas_fill(desert->canvas, rect_intersection(band, desert->openings[i]), colour);
    }
    draw_stars(desert);
}

void sandtris_sky_draw_sun(const Desert *desert, Point centre)
{
    constexpr int RADIUS = 21;
    constexpr int GLOW = 29;
    Colour sun = desert->colours.of[SKY_SUN];
    for (int y = -GLOW; y <= min_int(GLOW, desert->horizon + 6 - centre.y); y++) {
        int half = disc_half_width(GLOW, y);
        Colour sky = sky_colour(desert, (centre.y + y) / BAND_ROWS * BAND_ROWS);
        canvas_fill(desert->canvas, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1},
                    colour_mix(sky, sun, 44));
        if (abs(y) > RADIUS)
            continue;
        half = disc_half_width(RADIUS, y);
        canvas_fill(desert->canvas, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1},
                    colour_mix(sun, desert->colours.of[SKY_HORIZON], (y + RADIUS) * 4));
    }
}

/* A cloud is flat underneath, where the low sun catches it, and rounded on top. */
static void draw_cloud(const Desert *desert, Point at, uint32_t noise)
{
    static const int widths[] = {70, 100, 88, 62, 40, 22}; /* per cent, from the bottom up */
    Colour sky = sky_colour(desert, at.y);
    Colour body = colour_mix(sky, desert->colours.of[SKY_LIT], 110);
    int full = 40 + (int)(noise % 26);
    for (int row = 0; row < COUNT_OF(widths); row++) {
        int width = full * widths[row] / 100;
        int lean = (int)(hash_noise(noise + (uint32_t)row) % 5) + row;
        Colour colour =
            row < 2 ? colour_mix(body, desert->colours.of[SKY_SUN], row ? 70 : 150) : body;
        canvas_fill(desert->canvas, (Rect){at.x - width / 2 - lean, at.y - row, width, 1}, colour);
    }
}

void sandtris_sky_draw_clouds(const Desert *desert)
{
    int span = desert->canvas.width + 90;
    for (int cloud = 0; cloud < 5; cloud++) {
        int drift = (int)(desert->tick / (uint32_t)(40 + 9 * cloud) % (uint32_t)span);
        Point at = {(cloud * span * 2 / 5 + drift + 128) % span - 40,
                    desert->horizon - 30 - cloud * 9};
        draw_cloud(desert, at, hash_noise((uint32_t)cloud + 5));
    }
}
