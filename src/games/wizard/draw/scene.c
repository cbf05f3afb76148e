#include "games/wizard/draw/scene.h"

#include "games/wizard/draw/parallax.h"
#include "games/wizard/draw/ground.h"
#include "games/wizard/draw/hero.h"
#include "games/wizard/draw/hud.h"
#include "games/wizard/draw/obstacles.h"
#include "games/wizard/draw/sky.h"
#include "gfx/theme.h"

static View view_of(const WizardState *game, Canvas canvas, Point origin)
{
    enum { FADE_TICKS = 24, DEEPEST_TINT = 72 };
    const World *world = &game->world;
    View view = {
        canvas, origin, world, &game->effects, game->effects.tick, light_for(world_score(world))};
    int slowed = min_int(min_int(world->slow_ticks, SLOW_TICKS - world->slow_ticks), FADE_TICKS);
    light_tint(&view.light, 0x5060e0, slowed * DEEPEST_TINT / FADE_TICKS);
    return view;
}

static void draw_desert(const View *view, Point moon, int moon_scale)
{
    sky_draw(view, moon, moon_scale);
    parallax_draw(view);
    obstacles_draw_behind(view);
    ground_draw_rock(view);
    obstacles_draw_standing(view);
    ground_draw_sand(view);
    obstacles_draw_in_front(view);
}

/* A sandstorm waits at the left edge, and reaches out as he nears it. */
static void draw_peril(const View *view)
{
    enum { BAND = 4, LAYERS = 3 };
    int peril = effects_peril(view->world);
    for (int y = 0; peril > 0 && y < view->canvas.height; y += BAND) {
        int gust = view_wave(view->tick * 3 + (uint32_t)y * 2, 130, 5) +
                   view_wave(view->tick * 5 + (uint32_t)y * 7, 170, 4);
        for (int layer = 1; layer <= LAYERS; layer++)
            canvas_tint(view->canvas, (Rect){0, y, (layer * 18 + gust) * peril / OPAQUE, BAND},
                        THEME_DANGER, 56);
    }
}

/* The dark closes in, leaving him in a spotlight. */
static void draw_spotlight(const View *view)
{
    enum { CLOSING_TICKS = 50, LEAST_RADIUS = 40, DARKNESS = 130 };
    int open = max_int(0, CLOSING_TICKS - view->world->dead_ticks);
    int radius = LEAST_RADIUS + open * open / 8;
    int darkness = DARKNESS * (CLOSING_TICKS - open) / CLOSING_TICKS;
    Point centre = hero_foot(view);
    for (int y = 0; y < view->canvas.height; y++) {
        int down = y - (centre.y - 18);
        int half = abs_int(down) < radius ? sqrt_int((uint32_t)(radius * radius - down * down)) : 0;
        canvas_tint(view->canvas, (Rect){0, y, centre.x - half, 1}, THEME_INK, darkness);
        canvas_tint(view->canvas, (Rect){centre.x + half, y, view->canvas.width, 1}, THEME_INK,
                    darkness);
    }
}

/* Up and down only, since there is no more of the world to either side. */
static int shake(const Effects *effects)
{
    int size = min_int(3, (effects->shake_ticks + 3) / 4);
    return effects->shake_ticks / 2 % 2 ? size : -size;
}

void scene_draw(const WizardState *game, Canvas canvas, const GameLook *look)
{
    enum { BRIGHTEST_FLASH = 150 };
    Layout layout = layout_for(canvas_size(canvas));
    Point origin = {0, layout.field_top + (look->shake ? shake(&game->effects) : 0)};
    View view = view_of(game, canvas, origin);
    draw_desert(&view, layout.moon, layout.scale);
    draw_peril(&view);
    if (game->world.fate != FATE_ALIVE)
        draw_spotlight(&view);
    hero_draw(&view);
    particles_draw(&game->effects.particles, canvas, origin);
    if (look->flash && game->effects.flash_ticks)
        canvas_tint(canvas, canvas_bounds(canvas), THEME_TEXT,
                    game->effects.flash_ticks * BRIGHTEST_FLASH / FLASH_TICKS);
    hud_draw(&view, &layout, look);
}

void scene_draw_preview(const WizardState *game, Canvas canvas)
{
    int left = max_int(0, WALKER_HOME - world_lag(&game->world) - canvas.width / 5);
    int top = GROUND_ROW + 8 + canvas.height / 8 - canvas.height;
    View view = view_of(game, canvas, (Point){-left, -top});
    /* Only a tall card has room for the moon. */
    draw_desert(&view, (Point){canvas.width - 30, canvas.height < 130 ? -DUNES_HEIGHT : 28}, 1);
    hero_draw(&view);
    particles_draw(&game->effects.particles, canvas, view.origin);
}
