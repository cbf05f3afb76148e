#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/rocks.h"
#include "games/wizard/draw/sprites.h"
#include "games/wizard/hazards.h"
#include "gfx/theme.h"

typedef void Painter(const View *view, const Obstacle *obstacle);

static void fill_edged(Canvas canvas, const Rect parts[], int count, Colour body, Colour lit)
{
    for (int i = 0; i < count; i++) {
        Rect part = parts[i];
        canvas_fill(canvas, (Rect){part.x - 1, part.y, part.width + 2, part.height}, THEME_INK);
        canvas_fill(canvas, (Rect){part.x, part.y - 1, part.width, part.height + 2}, THEME_INK);
    }
    for (int i = 0; i < count; i++) {
        Rect part = parts[i];
        canvas_fill(canvas, part, body);
        canvas_fill(canvas, (Rect){part.x + part.width - 1, part.y, 1, part.height}, lit);
    }
}

static void draw_lava(const View *view, const Obstacle *pit)
{
    Rect mouth = view_rect(view, pit->site);
    int surface = view->origin.y + pit_lava(pit).y + 1;
    int top = mouth.y - 10 - view_wave(view_steps(view), 70, 3);
    for (int y = top; y < surface; y++) {
        int heat = (y - top) * OPAQUE / (surface - top);
        canvas_tint(view->canvas, (Rect){mouth.x, y, mouth.width, 1},
                    colour_mix(0xe81838, 0xff7018, heat * heat / OPAQUE), heat * 7 / 8);
    }
    for (int x = 0; x < mouth.width; x++) {
        int y = surface - 1 + view_wave(view_steps(view) + (uint32_t)x * 5, 56, 1);
        canvas_fill(view->canvas, (Rect){mouth.x + x, y, 1, 8}, 0xffb020);
        canvas_fill(view->canvas, (Rect){mouth.x + x, y, 1, 2}, 0xfff4a0);
    }
}

static void draw_pit_sign(const View *view, const Obstacle *pit)
{
    view_draw_sprite(view, view_point(view, pit->site.x - 4, pit->site.y), &wizard_skull_post);
}

/* An arch's legs carry the curve of its span to the ground, in shadow behind the path. */
static void draw_arch_legs(const View *view, const Obstacle *arch)
{
    constexpr int ABOVE = 8;
    constexpr int BELOW = 22;
    static const int8_t beds[] = {0, 0, -26, -26, 10, 10, 10, -14};
    Rect site = view_rect(view, arch->site);
    Colour colour = colour_mix(view->light.of[LIGHT_ROCK], 0x40182c, 84);
    int top = site.y - arch->opening - ABOVE;
    for (int row = 0; row < ABOVE + arch->opening + BELOW; row++) {
        int spread = sqrt_int((uint32_t)max_int(0, row - 3) * 3) - 1;
        int outer = spread + (int)(hash_noise_at(arch->site.x, row / 3) % 2);
        int width = 10 + row / 10 + (int)(hash_noise_at(arch->site.x, row / 2 + 99) % 2);
        int lefts[] = {site.x - outer, site.x + site.width + outer - width};
        for (int i = 0; i < COUNT_OF(lefts); i++) {
            canvas_fill(view->canvas, (Rect){lefts[i], top + row, width, 1},
                        colour_shade(colour, beds[row % COUNT_OF(beds)]));
            canvas_blend(view->canvas, lefts[i], top + row, view->light.of[LIGHT_BEAM], 70);
            canvas_blend(view->canvas, lefts[i] + width - 1, top + row, THEME_INK, 110);
        }
    }
}

static void draw_way_through(const View *view, const Obstacle *obstacle)
{
    Point at = view_point(view, rect_centre(obstacle->site).x - 4 + (int)(view_steps(view) / 6 % 4),
                          obstacle->site.y - obstacle->opening / 2 - 3);
    sprite_draw(view->canvas, at, &wizard_chevrons, (SpriteStyle){});
}

static void draw_scorpion(const View *view, const Obstacle *scorpion)
{
    view_draw_sprite(view, view_foot(view, scorpion->box),
                     &wizard_scorpions[view_steps(view) / 12 % 2]);
}

static void draw_snake(const View *view, const Obstacle *snake)
{
    view_draw_sprite(view, view_foot(view, snake->box), &wizard_snakes[view_steps(view) / 16 % 2]);
}

static void draw_cactus(const View *view, const Obstacle *cactus)
{
    Rect box = view_rect(view, cactus->box);
    int arm = box.height / 3 + 1;
    int left = box.y + box.height * 2 / 3;
    int right = box.y + box.height / 2;
    const Rect parts[] = {
        {box.x - 3, left - 1, 4, 2},
        {box.x - 3, left - arm, 2, arm},
        {box.x + 5, right - 1, 4, 2},
        {box.x + 7, right - arm + 1, 2, arm},
        {box.x + 1, box.y + 1, 4, box.height - 1},
        {box.x + 2, box.y, 2, 1},
    };
    fill_edged(view->canvas, parts, COUNT_OF(parts), 0x22b058, 0x8cf078);
    canvas_fill(view->canvas, (Rect){box.x + 2, box.y + 2, 1, box.height - 2}, 0x0e7444);
    for (int y = 2; y < box.height; y += 2) {
        bool glint = (view_steps(view) / 5 + (uint32_t)y / 2) % 6 == 0;
        canvas_plot(view->canvas, box.x + (y % 4 ? 0 : 5), box.y + y, glint ? 0xffffff : 0xb8d890);
    }
    sprite_draw(view->canvas, (Point){box.x + 1, box.y - 2},
                &wizard_blooms[view_steps(view) / 24 % 2], (SpriteStyle){});
}

/* A dust devil is a funnel of bands, each swaying a little after the one below. */
static void draw_devil(const View *view, const Obstacle *devil)
{
    static const Colour bands[] = {0xffffff, 0xbdf4f0, 0x6cc4d8, 0x3c78a8, 0x6cc4d8, 0xbdf4f0};
    Point foot = view_foot(view, devil->box);
    int height = devil->box.height + 2;
    for (int row = 0; row < height; row++) {
        int half = 1 + (row * row / height + row) * 7 / (2 * height);
        int centre = foot.x + view_wave(view_steps(view) * 2 + (uint32_t)row * 3, 64, 2);
        int y = foot.y - 1 - row;
        canvas_fill(view->canvas, (Rect){centre - half - 1, y, 2 * half + 2, 1}, THEME_INK);
        for (int x = -half; x < half; x++)
            canvas_plot(
                view->canvas, centre + x, y,
                bands[((uint32_t)(row * 3 + x + 16) + view_steps(view)) / 2 % COUNT_OF(bands)]);
    }
    for (uint32_t mote = 0; mote < 9; mote++) {
        int rise = (int)((mote * 7 + view_steps(view) / 3) % (uint32_t)height);
        canvas_plot(view->canvas,
                    foot.x + view_wave(view_steps(view) + mote * 11, 26, 6 + rise / 3),
                    foot.y - rise, 0xffe4a0);
    }
    for (int side = -3; side <= 1; side += 4)
        canvas_fill(
            view->canvas,
            (Rect){foot.x + side + view_wave(view_steps(view) * 2 + 48, 64, 2), foot.y - 17, 2, 2},
            0xe01040);
}

/* Each half of a gate is a bar of masonry that ends in teeth. The upper one has a face. */
static void draw_gate_bar(const View *view, Rect bar, bool teeth_down)
{
    constexpr int TOOTH = 5;
    constexpr int BLOCK = 12;
    Rect shaft = {bar.x - 1, bar.y + (teeth_down ? 0 : TOOTH), bar.width + 2,
                  max_int(0, bar.height - TOOTH)};
    fill_edged(view->canvas, &shaft, 1, SLATE_DARK, SLATE_LIT);
    Colour rune = colour_mix(0xa01838, 0xff7080, theme_pulse(view_steps(view), 50));
    for (int y = shaft.y + shaft.height - BLOCK; y > shaft.y - BLOCK && teeth_down; y -= BLOCK) {
        canvas_fill(view->canvas, (Rect){shaft.x + 1, y + 1, shaft.width - 2, BLOCK - 2}, SLATE);
        sprite_draw(view->canvas, (Point){shaft.x + 2, y + 3}, &wizard_rune,
                    (SpriteStyle){.tint = rune, .tint_amount = OPAQUE});
    }
    Point foot = {bar.x + bar.width / 2, teeth_down ? bar.y + bar.height : bar.y + TOOTH};
    if (teeth_down)
        view_draw_sprite(view, (Point){foot.x, foot.y - TOOTH}, &wizard_idol);
    view_draw_sprite(view, foot, &wizard_teeth[teeth_down]);
}

static void draw_gate(const View *view, const Obstacle *gate)
{
    Rect upper = view_rect(view, wizard_hazard_upper_gate(gate, view->world->steps));
    draw_gate_bar(view, (Rect){upper.x, 0, upper.width, upper.y + upper.height}, true);
    Rect lower = view_rect(view, gate->box);
    lower.height--; /* its edge stays above the ground */
    if (lower.height > 0)
        draw_gate_bar(view, lower, false);
    draw_way_through(view, gate);
}

/* Walls and ridges are pale with red tips, so that nobody takes them for ground he can climb. */
static void draw_spikes(const View *view)
{
    constexpr int TIP_ROWS = 4;
    const Course *course = &view->world->course;
    int first = world_distance(view->world) - view->origin.x;
    for (int x = 0; x < view->canvas.width; x++) {
        int height = course_spike(course, first + x);
        if (!height)
            continue;
        int ground = course_column(course, first + x).ground;
        int before = course_column(course, first + x - 1).ground;
        int after = course_column(course, first + x + 1).ground;
        int top = view->origin.y + ground;
        canvas_column(view->canvas, x, top - 1, top + height, THEME_INK);
        canvas_column(view->canvas, x, top, top + height + 2,
                      before > ground ? 0xf4ecd8 : 0x9488a8);
        if (min_int(before, after) >= ground - 2)
            canvas_column(view->canvas, x, top, top + min_int(TIP_ROWS, height / 2), THEME_DANGER);
    }
}

static void draw_each(const View *view, Painter *const painters[OBSTACLE_KINDS])
{
    const Course *course = &view->world->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        if (painters[obstacle->kind] && !obstacle->gone && !obstacle->buried)
            painters[obstacle->kind](view, obstacle);
    }
}

void wizard_obstacles_draw_behind(const View *view)
{
    static Painter *const painters[OBSTACLE_KINDS] = {[OBSTACLE_PIT] = draw_lava,
                                                      [OBSTACLE_ARCH] = draw_arch_legs};
    draw_each(view, painters);
}

void wizard_obstacles_draw_standing(const View *view)
{
    static Painter *const painters[OBSTACLE_KINDS] = {[OBSTACLE_PIT] = draw_pit_sign,
                                                      [OBSTACLE_ARCH] = draw_way_through,
                                                      [OBSTACLE_SCORPION] = draw_scorpion,
                                                      [OBSTACLE_SNAKE] = draw_snake,
                                                      [OBSTACLE_CACTUS] = draw_cactus,
                                                      [OBSTACLE_GATE] = draw_gate,
                                                      [OBSTACLE_BOULDER] =
                                                          wizard_rocks_draw_meeting_place};
    draw_spikes(view);
    draw_each(view, painters);
}

void wizard_obstacles_draw_in_front(const View *view)
{
    static Painter *const painters[OBSTACLE_KINDS] = {
        [OBSTACLE_BOULDER] = wizard_rocks_draw_boulder,
        [OBSTACLE_FALLING_ROCK] = wizard_rocks_draw_falling,
        [OBSTACLE_DEVIL] = draw_devil};
    draw_each(view, painters);
    wizard_rocks_draw_caught(view);
}
