#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/landmarks.h"
#include "games/wizard/draw/sprites.h"

/* Large things move on only one tick in this many, so that few frames rewrite the screen. */
constexpr uint32_t SLOW_FRAME_TICKS = 6;

static uint32_t slow_time(const View *view)
{
    return view->tick / SLOW_FRAME_TICKS;
}

static int scaled(const View *view, int size)
{
    return size * view->presence / OPAQUE;
}

static void draw_twister(const View *view, int column, int girth)
{
    const Colour *light = view->light.of;
    int x = wizard_landmarks_x(view, column);
    for (int y = -view->origin.y; y < HORIZON_ROW - 6; y++) {
        int up = HORIZON_ROW - y;
        int half =
            scaled(view, 2 + min_int(up * up, 150 * 150) * girth / 10000 + max_int(0, 26 - up) / 2);
        int centre = x + view_wave((uint32_t)(up + column) + slow_time(view), 150, 9);
        int band = view_wave((uint32_t)up + slow_time(view), 9, half / 4);
        int row = view->origin.y + y;
        view_fill_span(view->canvas, row, centre - half, centre + half, light[LIGHT_CLOUD]);
        view_fill_span(view->canvas, row, centre + half / 2 + band, centre + half,
                       colour_mix(light[LIGHT_CLOUD], light[LIGHT_BEAM], 76));
    }
}

static void draw_storm(const View *view)
{
    constexpr uint32_t LIGHTNING_EVERY_TICKS = 110;
    constexpr uint32_t LIGHTNING_TICKS = 14;
    uint32_t strike = view->tick / LIGHTNING_EVERY_TICKS;
    Point from = {(int)(hash_noise(strike) % (uint32_t)view->canvas.width), 0};
    while (view->tick % LIGHTNING_EVERY_TICKS < LIGHTNING_TICKS &&
           from.y < view->origin.y + HORIZON_ROW) {
        uint32_t noise = hash_noise(strike + (uint32_t)from.y);
        Point to = {from.x + (int)(noise % 19) - 9, from.y + 6 + (int)(noise >> 8) % 9};
        canvas_line(view->canvas, (Point){from.x + 1, from.y}, (Point){to.x + 1, to.y}, 0xb0b8ff);
        canvas_line(view->canvas, from, to, 0xffffff);
        from = to;
    }
    draw_twister(view, 70, 9);
    draw_twister(view, 250, 17);
    draw_twister(view, 460, 11);
}

/* The aurora is a curtain of strips, green at the hem and violet above. */
static void draw_aurora(const View *view)
{
    static const struct {
        Colour colour;
        int rows, amount;
    } bands[] = {{0x70ffb0, 4, 170}, {0x30e8a0, 9, 110}, {0x30b0c0, 11, 64}, {0x9050e0, 13, 44}};
    uint32_t time = slow_time(view) / 2;
    for (int x = 0; x < view->canvas.width; x += QUAD) {
        uint32_t along = (uint32_t)(x - view->origin.x);
        int hem = view->origin.y + 62 + view_wave(along + time, 310, 17) +
                  view_wave(along + 3 * time, 84, 5);
        int stretch = scaled(view, 10 + view_wave(along * 3 + time * 5, 130, 3));
        for (int i = 0; i < COUNT_OF(bands); i++) {
            int rows = bands[i].rows * stretch / 10;
            hem -= rows;
            canvas_tint(view->canvas, (Rect){x, hem, QUAD, rows}, bands[i].colour, bands[i].amount);
        }
    }
}

/* Smoke swells and cools as it rises, and lava is thrown up through it. */
static void draw_eruption(const View *view, const Landmark *volcano)
{
    constexpr int PUFFS = 7;
    constexpr int PUFF_GAP = 12;
    constexpr int BOMBS = 12;
    constexpr int FLIGHT_TICKS = 64;
    Point crater = {wizard_landmarks_x(view, volcano->x),
                    view->origin.y + LANDMARK_ROW - scaled(view, volcano->height)};
    for (int puff = PUFFS - 1; puff >= 0; puff--) {
        int up = puff * PUFF_GAP + (int)(slow_time(view) % PUFF_GAP);
        uint32_t noise = hash_noise((uint32_t)puff - slow_time(view) / PUFF_GAP);
        Point at = {crater.x - up * up / 130 + (int)(noise % 7) - 3, crater.y + 4 - up};
        int radius = scaled(view, min_int(volcano->height / 9 + up / 6, PUFFS * PUFF_GAP - up));
        Colour smoke =
            colour_mix(0xff7828, view->light.of[LIGHT_CLOUD], min_int(OPAQUE, 40 + up * 5));
        wizard_draw_solid_disc(view->canvas, at, radius, smoke);
    }
    for (uint32_t bomb = 0; bomb < BOMBS; bomb++) {
        uint32_t time = view->tick + bomb * 23;
        uint32_t noise = hash_noise(time / FLIGHT_TICKS * BOMBS + bomb + (uint32_t)volcano->x);
        int age = (int)(time % FLIGHT_TICKS);
        int up = age * (FLIGHT_TICKS - age) * (int)(12 + noise % 26) / 1000;
        canvas_fill(
            view->canvas,
            (Rect){crater.x + age * ((int)(noise >> 8) % 41 - 20) / 44, crater.y + 2 - up, 2, 2},
            0xffd850);
    }
}

static void draw_eruptions(const View *view)
{
    for (const Landmark *volcano = view->place->landmarks; volcano->height; volcano++)
        draw_eruption(view, volcano);
}

/* Draws the far half of a planet's ring for a `side` of -1, and the near half for 1. */
static void draw_planet_ring(const View *view, Point centre, int radius, int side)
{
    for (int x = -2 * radius; x <= 2 * radius; x++) {
        int depth = sqrt_int((uint32_t)(4 * radius * radius - x * x));
        int y = centre.y - x / 4 + side * depth / 6;
        canvas_column(view->canvas, centre.x + x, y - 1, y + 2, side > 0 ? 0xffe0c0 : 0xb088a8);
    }
}

static void draw_planet(const View *view)
{
    static const Colour belts[] = {0xf0a070, 0xe07868, 0xf0a070, 0xffc890, 0xc85878};
    int radius = scaled(view, 30);
    Point centre = {wizard_landmarks_x(view, 215), view->origin.y + 70};
    draw_planet_ring(view, centre, radius, -1);
    for (int y = -radius; y <= radius; y++) {
        int half = disc_half_width(radius, y);
        Colour belt = belts[(y + radius) / 5 % COUNT_OF(belts)];
        view_fill_span(view->canvas, centre.y + y, centre.x - half, centre.x + half, belt);
        view_fill_span(view->canvas, centre.y + y, centre.x - half, centre.x - half / 3,
                       colour_mix(belt, view->light.of[LIGHT_SKY], 150));
    }
    draw_planet_ring(view, centre, radius, 1);
}

/* The last of the land has broken into islands, from which sand trickles away. */
static void draw_island(const View *view, int column, int row, int size)
{
    constexpr int GRAINS = 5;
    constexpr int GRAIN_GAP = 7;
    const Colour *light = view->light.of;
    int half = scaled(view, size);
    Point top = {wizard_landmarks_x(view, column),
                 view->origin.y + row + view_wave(slow_time(view) + (uint32_t)column, 50, 2)};
    for (int down = 0; down < half; down++) {
        uint32_t noise = hash_noise_at(column, down / 3);
        int inset = (down + down * down / half) / 2;
        int left = top.x - half + inset + (int)(noise % 4);
        int right = top.x + half - inset - (int)(noise >> 8) % 4;
        Colour rock = down < 2 ? light[LIGHT_CRUST]
                               : colour_shade(light[LIGHT_NEAR_DUNES], down % 4 ? 20 : 0);
        view_fill_span(view->canvas, top.y + down, left, right, rock);
        view_fill_span(view->canvas, top.y + down, right - (right - left) / 3, right,
                       colour_mix(rock, light[LIGHT_GLOW], 80));
    }
    for (int grain = 0; half == size && grain < GRAINS; grain++)
        canvas_blend(view->canvas, top.x,
                     top.y + half + grain * GRAIN_GAP + (int)(slow_time(view) % GRAIN_GAP),
                     0xffe4a0, OPAQUE - grain * 40);
    if (half > 16)
        wizard_draw_silhouette(view->canvas, (Point){top.x - half / 3, top.y},
                               &wizard_ruins[column / 10 % 2], light[LIGHT_LANDMARKS], false);
}

static void draw_void(const View *view)
{
    static const struct {
        int column, row, size;
    } islands[] = {{60, 76, 30},  {130, 104, 14}, {134, 44, 9},
                   {310, 96, 21}, {400, 100, 12}, {480, 70, 26}};
    draw_planet(view);
    for (int i = 0; i < COUNT_OF(islands); i++)
        draw_island(view, islands[i].column, islands[i].row, islands[i].size);
}

static void draw_firework(const View *view, uint32_t number, int age, int lifetime)
{
    constexpr uint32_t SPARKS = 22;
    constexpr int TAIL = 7;
    static const Colour colours[] = {0xffd23f, 0xff70c8, 0x58f0ff, 0x7dff9a, 0xff8a4c};
    uint32_t noise = hash_noise(number);
    Point centre = {20 + (int)(number * 157 % (uint32_t)(view->canvas.width - 40)),
                    view->origin.y + 30 + (int)(noise % 44)};
    int left = lifetime - age;
    int radius = (int)(30 + (noise >> 8) % 16) *
                 (OPAQUE - left * left * left / (lifetime * lifetime * lifetime / OPAQUE)) / OPAQUE;
    Colour colour = colour_mix(view->light.of[LIGHT_SKY], colours[number % COUNT_OF(colours)],
                               min_int(OPAQUE, left * 10));
    centre.y += age * age / 500;
    for (uint32_t spark = 0; spark < SPARKS; spark++) {
        uint32_t angle = spark * FULL_TURN / SPARKS + noise;
        int reach = spark % 2 ? radius : radius * 2 / 3;
        Point head = view_orbit(centre, angle, reach);
        canvas_line(view->canvas, view_orbit(centre, angle, max_int(0, reach - TAIL)), head,
                    colour);
        canvas_fill(view->canvas, (Rect){head.x, head.y, 2, 2},
                    colour_shade(colour, min_int(OPAQUE, 3 * left)));
    }
}

static void draw_fireworks(const View *view)
{
    constexpr int AT_ONCE = 4;
    uint32_t steps = view_steps(view);
    for (uint32_t i = 0; i < (uint32_t)scaled(view, AT_ONCE); i++)
        draw_firework(view, steps / FIREWORK_TICKS - i,
                      (int)(steps % FIREWORK_TICKS + i * FIREWORK_TICKS), AT_ONCE * FIREWORK_TICKS);
}

void wizard_sky_features_draw(const View *view)
{
    static void (*const painters[STAGE_KINDS])(const View *) = {[STAGE_STORM] = draw_storm,
                                                                [STAGE_GLASS] = draw_aurora,
                                                                [STAGE_FIRE] = draw_eruptions,
                                                                [STAGE_VOID] = draw_void,
                                                                [STAGE_FINALE] = draw_fireworks};
    if (painters[view->stage.kind] && view->presence)
        painters[view->stage.kind](view);
}
