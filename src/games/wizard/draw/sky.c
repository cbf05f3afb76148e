#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/landmarks.h"
#include "games/wizard/draw/sprites.h"

constexpr int GLOW_ROWS = 84;
constexpr int MOON_RADIUS = 21;

/* The sky's rows on the canvas. A preview begins part of the way down them. */
static Rect sky_rect(const View *view)
{
    int top = min_int(0, view->origin.y);
    return (Rect){view->origin.x, top, FIELD_WIDTH, view->origin.y + HORIZON_ROW - top};
}

/* Anger comes in a few steps, since each one redraws the moon and its halo. */
static int anger(const View *view)
{
    constexpr int STEP = OPAQUE / 4;
    return view->effects->menace * view->effects->menace / OPAQUE / STEP * STEP;
}

static Colour skin_colour(const View *view)
{
    return colour_mix(view->light.of[LIGHT_ORB], 0xff6848, anger(view) * 2 / 5);
}

/* The sky is one colour along a row, so the rings round the moon need no blending. */
static void draw_halo_row(const View *view, int y, Colour sky, Point moon)
{
    static const struct {
        int radius, strength;
    } rings[] = {{MOON_RADIUS * 9 / 5, 14}, {MOON_RADIUS * 4 / 3, 26}};
    for (int i = 0; i < COUNT_OF(rings); i++) {
        int radius = rings[i].radius;
        if (abs(y - moon.y) > radius)
            return;
        int half = disc_half_width(radius, y - moon.y);
        sky = colour_mix(sky, colour_mix(skin_colour(view), 0xff2840, anger(view) * 3 / 4),
                         rings[i].strength * (OPAQUE + anger(view)) / OPAQUE);
        view_fill_span(view->canvas, y, moon.x - half, moon.x + half + 1, sky);
    }
}

static void draw_gradient(const View *view, Point moon)
{
    const Colour *light = view->light.of;
    Rect sky = sky_rect(view);
    for (int row = -sky.y; row < sky.height - (HORIZON_ROW - LANDMARK_ROW); row++) {
        int glow = max_int(0, GLOW_ROWS - (sky.height - row));
        Colour colour = colour_mix(light[LIGHT_ZENITH], light[LIGHT_SKY],
                                   min_int(OPAQUE, row * OPAQUE / (sky.height - GLOW_ROWS / 2)));
        colour =
            colour_mix(colour, light[LIGHT_GLOW], glow * glow * OPAQUE / (GLOW_ROWS * GLOW_ROWS));
        view_fill_span(view->canvas, sky.y + row, 0, view->canvas.width, colour);
        draw_halo_row(view, sky.y + row, colour, moon);
    }
}

static void draw_star(const View *view, Point at, uint32_t noise, int brightness)
{
    static const Colour tints[] = {0xffffff, 0xb8c8ff, 0xffe0c0, 0xd8b8ff};
    Colour colour = tints[noise % COUNT_OF(tints)];
    if (noise % 23) {
        canvas_blend(view->canvas, at.x, at.y, colour, brightness * (int)(2 + noise % 7) / 12);
        return;
    }
    int twinkle = brightness * (5 + view_wave(view->tick + noise, 110, 3)) / 16;
    canvas_blend(view->canvas, at.x, at.y, colour, brightness);
    canvas_blend_arms(view->canvas, at.x, at.y, colour, twinkle);
}

/* Half of the stars crowd into a band that climbs across the sky. */
static void draw_stars(const View *view)
{
    Rect sky = sky_rect(view);
    int dark = OPAQUE - view->light.day * 3 / 2;
    for (int i = 1; dark > 0 && i < sky.height * 4 / 3; i++) {
        uint32_t noise = hash_noise((uint32_t)i);
        int x = (int)(noise & 0x7ff) * FIELD_WIDTH >> 11;
        int y = (int)(noise >> 11 & 0x7ff) * sky.height >> 11;
        if (i % 2)
            y = y / 4 + (260 - x) * sky.height / 400;
        Point at = {sky.x + x, sky.y + y};
        if (y < sky.height && rect_contains(canvas_bounds(view->canvas), at))
            draw_star(view, at, noise >> 22, min_int(dark, dark * (sky.height - y) / GLOW_ROWS));
    }
}

static void draw_shooting_star(const View *view)
{
    constexpr int EVERY_TICKS = 330;
    constexpr int LASTS_TICKS = 26;
    constexpr int TAIL = 22;
    int age = (int)(view->tick % EVERY_TICKS);
    if (age >= LASTS_TICKS || view->light.day > OPAQUE / 2)
        return;
    Rect sky = sky_rect(view);
    int x = sky.x + 130 + (int)(hash_noise(view->tick / EVERY_TICKS) % 160) - 4 * age;
    for (int i = 0; i < TAIL; i++)
        canvas_blend(view->canvas, x + i, sky.y + 24 + (4 * age - i) / 3, 0xffffff,
                     (TAIL - i) * (LASTS_TICKS - age) * OPAQUE / (TAIL * LASTS_TICKS));
}

/* Clouds are long banks, lit from below. A thick one has more rows in each of its strips. */
static void draw_clouds(const View *view)
{
    constexpr int SPACING = 19;
    constexpr int WRAP = FIELD_WIDTH + 240;
    static const struct {
        int shift, per_cent;
    } strips[] = {{10, 22}, {6, 42}, {-4, 70}, {0, 100}, {12, 64}};
    const Colour *light = view->light.of;
    Rect sky = sky_rect(view);
    int thickness = (view->place->cloud_thickness * view->presence + OPAQUE / 2) / OPAQUE;
    for (int i = 0; thickness && 44 + i * SPACING < sky.height; i += 1 + i / 6) {
        int length = 60 + 12 * thickness + (int)(hash_noise((uint32_t)i + 7) % 70);
        int drift = world_distance(view->world) / (50 - 3 * (i % 8));
        Point at = {sky.x + wrap_int(i * 263 + 200 - drift, WRAP) - 120,
                    sky.y + sky.height - 46 - i * SPACING};
        for (int strip = 0; strip < COUNT_OF(strips); strip++) {
            Colour colour = colour_mix(light[LIGHT_CLOUD], light[LIGHT_GLOW], strip * strip * 6);
            int middle = at.x + strips[strip].shift;
            for (int row = 0; row < thickness; row++) {
                int edge = strip == COUNT_OF(strips) - 1 ? row : thickness - 1 - row;
                int half = length * strips[strip].per_cent / 200 - edge * (edge + 1) / 2;
                view_fill_span(view->canvas, at.y + strip * thickness + row, middle - half,
                               middle + half, colour_mix(colour, light[LIGHT_SKY], 50));
            }
        }
    }
}

/* Each ray is a fan of lines from its tip to points along its base, which the sun then hides. */
static void draw_rays(const View *view, Point centre, int radius, Colour colour)
{
    constexpr int RAYS = 14;
    constexpr uint32_t HALF_BASE = FULL_TURN / RAYS * 2 / 5;
    int reach = (view->light.day - OPAQUE / 2) * radius / OPAQUE;
    int lines = radius / 2;
    for (uint32_t ray = 0; reach > 0 && ray < RAYS; ray++) {
        uint32_t angle = ray * FULL_TURN / RAYS + view->tick / 16 * 384;
        Point tip = view_orbit(centre, angle, radius + (ray % 2 ? reach : reach * 4 / 3));
        Point from = view_orbit(centre, angle - HALF_BASE, radius - 1);
        Point to = view_orbit(centre, angle + HALF_BASE, radius - 1);
        for (int i = 0; i <= lines; i++)
            canvas_line(
                view->canvas,
                (Point){from.x + (to.x - from.x) * i / lines, from.y + (to.y - from.y) * i / lines},
                tip, colour);
    }
}

static void draw_face(const View *view, Point centre)
{
    int mood = min_int(view->effects->menace * FACE_MOODS / (OPAQUE - 10), FACE_MOODS - 1);
    bool blinking = view->tick % 260 < 7 && mood < FACE_MOODS - 1;
    const Sprite *eye = &wizard_face_eyes[blinking ? 0 : mood];
    const Sprite *mouth = &wizard_face_mouths[mood];

    sprite_draw(view->canvas, (Point){centre.x - 16, centre.y - 12}, eye, (SpriteStyle){});
    sprite_draw(view->canvas, (Point){centre.x - 14, centre.y}, mouth, (SpriteStyle){});
}

static void draw_orb(const View *view, Point centre)
{
    static const struct {
        int x, y, radius;
    } craters[] = {{9, -14, 3}, {16, 4, 2}, {-5, -17, 1}, {12, 13, 2}, {-17, 5, 1}};
    Canvas canvas = view->canvas;
    int radius = MOON_RADIUS;
    if (!rect_overlaps(rect_inset((Rect){centre.x, centre.y, 1, 1}, -2 * radius),
                       canvas_bounds(canvas)))
        return;
    Colour skin = skin_colour(view);
    Colour shade = colour_mix(skin, view->light.of[LIGHT_SKY], 70);
    draw_rays(view, centre, radius, colour_mix(skin, 0xff9020, 110));
    wizard_draw_solid_disc(canvas, centre, radius, shade);
    wizard_draw_solid_disc(canvas, (Point){centre.x - 1, centre.y - 1}, radius - 2, skin);
    for (int i = 0; i < COUNT_OF(craters); i++)
        canvas_disc(canvas, (Point){centre.x + craters[i].x, centre.y + craters[i].y},
                    craters[i].radius, shade, max_int(0, 200 - view->light.day));
    draw_face(view, centre);
}

static Colour bird_colour(const View *view, int nearness)
{
    return colour_mix(view->light.of[LIGHT_LANDMARKS],
                      colour_mix(0x6a74c0, 0x2a0e18, min_int(OPAQUE, 3 * view->light.day)),
                      nearness);
}

/* Each flock wheels about a fixed point in the sky. */
static void draw_flocks(const View *view)
{
    constexpr int BIRDS = 5;
    static const Point roosts[] = {{74, 66}, {236, 84}, {110, -90}};
    for (int flock = 0; flock < COUNT_OF(roosts); flock++) {
        for (uint32_t bird = 0; bird < BIRDS; bird++) {
            uint32_t noise = hash_noise_at(flock, (int)bird);
            Point offset = view_orbit((Point){0, 0}, view->tick * 130 + bird * 7600 + noise % 3000,
                                      16 + (int)(noise % 14));
            Point at = {view->origin.x + roosts[flock].x + offset.x,
                        view->origin.y + roosts[flock].y + offset.y / 3 + (int)(noise % 7)};
            wizard_draw_silhouette(view->canvas, at, &wizard_birds[(view->tick + noise) / 11 % 2],
                                   bird_colour(view, 190), false);
        }
    }
}

/* More vultures gather over the wizard as the desert grows harder. */
static void draw_vultures(const View *view)
{
    for (int i = 0; i < (view->stage.kind == STAGE_FINALE ? 0 : 1 + (int)view->stage.kind); i++) {
        uint32_t time = view->tick + (uint32_t)i * 270;
        int period = 760 + 90 * i;
        Point at = {view->origin.x + WALKER_HOME + 20 + view_wave(time, period, 90),
                    view->origin.y + 62 + 14 * i + view_wave(time, 230, 6)};
        bool westward = view_wave(time + (uint32_t)period / 4, period, 90) < 0;
        uint32_t beat = time % 150 < 60 ? time / 10 % 2 : 0;
        sprite_draw(view->canvas, at, &wizard_vultures[beat], (SpriteStyle){.mirror = westward});
    }
}

void wizard_sky_draw(const View *view, Point moon)
{
    draw_gradient(view, moon);
    draw_stars(view);
    draw_shooting_star(view);
    wizard_sky_features_draw(view);
    draw_clouds(view);
    draw_orb(view, moon);
    if (view->place->has_wildlife) {
        draw_flocks(view);
        draw_vultures(view);
    }
}
