#include "cabinet/screens/backdrop.h"

#include "base/hash.h"
#include "gfx/theme.h"

constexpr int HORIZON_DEPTH = 46;
constexpr int DUNE_FLOOR = HORIZON_DEPTH - 4; /* rows that the far dunes always cover */
constexpr int STARS = 70;
constexpr int MOTES = 24;
constexpr int SUN_RADIUS = 44;

typedef struct {
    int rise;     /* of its middle line above the bottom edge */
    int swell;    /* of its waves */
    int length;   /* of its longest wave */
    int slowness; /* ticks for each pixel that it drifts */
    Colour lit, shaded;
} Dune;

static const Dune dunes[] = {
    {HORIZON_DEPTH + 6, 7, 170, 16, 0x9a3f58, 0x6e2c5a},
    {HORIZON_DEPTH - 12, 9, 230, 7, 0xc8693f, 0x86394a},
    {HORIZON_DEPTH - 30, 8, 300, 3, 0xe3a45a, 0xa85a3e},
};

static Colour sky_colour(int height_above_horizon, int sky_height)
{
    static const Colour stops[] = {0xf2762e,    0xb03a62, 0x5b2470, 0x2c1658,
                                   THEME_NIGHT, 0x120b2c, THEME_INK};
    constexpr int STEPS = 4;
    /* A few flat bands a stop suit the pixel art better than a smooth ramp. */
    int position =
        max_int(0, height_above_horizon) * (COUNT_OF(stops) - 1) * STEPS / (sky_height + 1);
    return colour_mix(stops[position / STEPS], stops[position / STEPS + 1],
                      position % STEPS * OPAQUE / STEPS);
}

static void draw_stars(Canvas canvas, int sky_height, uint64_t tick)
{
    for (int i = 0; i < STARS; i++) {
        uint32_t noise = hash_noise_at(i, 1);
        int x = (int)((noise + tick / 90) % (uint32_t)canvas.width);
        int y = (int)(noise >> 16) % (sky_height * 2 / 3);
        int light = 50 + theme_pulse((uint32_t)tick + noise, 100 + i * 3) * 3 / 4;
        canvas_blend(canvas, x, y, THEME_TEXT, light);
        if (i % 9 == 0)
            canvas_blend_arms(canvas, x, y, THEME_TEXT, light / 3);
    }
}

static void draw_sun(Canvas canvas, int horizon, uint64_t tick)
{
    int x = canvas.width / 2 + fixed_mul(fixed_sin((uint32_t)tick * 3), canvas.width / 3);
    canvas_disc(canvas, (Point){x, horizon - 4}, SUN_RADIUS + 10, THEME_EMBER, 30);
    canvas_disc(canvas, (Point){x, horizon - 4}, SUN_RADIUS - 4, THEME_EMBER, 70);
    canvas_disc(canvas, (Point){x, horizon - 4}, SUN_RADIUS - 14, 0xffc24a, 220);
}

void backdrop_draw_sky(Canvas canvas, uint64_t tick)
{
    int horizon = canvas.height - HORIZON_DEPTH;
    for (int y = 0; y < canvas.height - DUNE_FLOOR; y++)
        canvas_fill(canvas, (Rect){0, y, canvas.width, 1}, sky_colour(horizon - y, horizon));
    draw_stars(canvas, horizon, tick);
    draw_sun(canvas, horizon, tick);
}

static int dune_height(const Dune *dune, uint32_t angle)
{
    /* Folding the wave gives sharp crests and round hollows. */
    Fixed crest = FIXED_ONE - 2 * abs(fixed_sin(angle / 2));
    return dune->rise + fixed_floor((crest + fixed_sin(angle * 3 + 9000) / 5) * dune->swell);
}

/* Draws one column of a dune above `floor`, where a nearer one begins. Returns the new floor. */
static int draw_dune_column(Canvas canvas, const Dune *dune, int x, int floor, uint32_t along)
{
    uint32_t angle = along * (uint32_t)(FULL_TURN / dune->length);
    int top = canvas.height - dune_height(dune, angle);
    if (top >= floor)
        return floor;
    /* The lee side is in shade, down to a line that leans away from the crest. */
    int past_crest = (int)(angle % FULL_TURN);
    int shade_end =
        clamp_int(top + min_int(past_crest / 260, (FULL_TURN / 2 - past_crest) / 1500), top, floor);
    Colour rim = colour_shade(dune->lit, 50);
    canvas_column(canvas, x, top, shade_end, dune->shaded);
    canvas_column(canvas, x, shade_end, floor, dune->lit);
    canvas_plot(canvas, x, top, rim);
    uint32_t noise = hash_noise(along + (uint32_t)dune->rise * 1000);
    int speck = top + 2 + (int)(noise % 40);
    if (speck < floor)
        canvas_plot(canvas, x, speck, noise >> 31 ? rim : dune->shaded);
    return top;
}

static void draw_blown_sand(Canvas canvas, uint64_t tick)
{
    for (int i = 0; i < MOTES; i++) {
        uint32_t noise = hash_noise_at(i, 2);
        int x = canvas.width - (int)((noise + tick * (2 + noise % 4) / 3) % (uint32_t)canvas.width);
        int y = canvas.height - 12 - (int)(noise >> 16) % 70 +
                fixed_mul(fixed_sin((uint32_t)tick * 300 + noise), 4);
        canvas_blend(canvas, x, y, THEME_TEXT, 130);
    }
}

void backdrop_draw_dunes(Canvas canvas, uint64_t tick)
{
    uint32_t drift[COUNT_OF(dunes)];
    for (int i = 0; i < COUNT_OF(dunes); i++)
        drift[i] = (uint32_t)(tick / (uint64_t)dunes[i].slowness);
    for (int x = 0; x < canvas.width; x++) {
        int floor = canvas.height;
        for (int i = COUNT_OF(dunes) - 1; i >= 0; i--)
            floor = draw_dune_column(canvas, &dunes[i], x, floor, drift[i] + (uint32_t)x);
    }
    draw_blown_sand(canvas, tick);
}

void backdrop_draw(Canvas canvas, uint64_t tick)
{
    backdrop_draw_sky(canvas, tick);
    backdrop_draw_dunes(canvas, tick);
}

void backdrop_draw_night(Canvas canvas, uint64_t tick)
{
    canvas_gradient(canvas, canvas_bounds(canvas), THEME_INK, 0x2c1658);
    draw_stars(canvas, canvas.height, tick);
}
