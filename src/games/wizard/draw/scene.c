#include "games/wizard/draw/scene.h"

#include "games/wizard/draw/ground.h"
#include "games/wizard/draw/layers.h"
#include "games/wizard/draw/parallax.h"
#include "gfx/theme.h"

/* Slowed or reversed time turns the light blue, in a few steps since each redraws every pixel. */
static int blue_tint(const WizardState *game)
{
    constexpr int STEP_TICKS = 8;
    constexpr int STEPS = 3;
    constexpr int STEP_AMOUNT = 24;
    int left = game->world.slow_ticks;
    int steps = min_int((min_int(left, SLOW_TICKS - left) + STEP_TICKS - 1) / STEP_TICKS, STEPS);
    return (game->safe.rewind_ticks ? STEPS + 1 : steps) * STEP_AMOUNT;
}

static View view_of(const WizardState *game, Canvas canvas, Point origin)
{
    const World *world = &game->world;
    WizardStage stage = world_stage(world);
    View view = {.canvas = canvas,
                 .origin = origin,
                 .world = world,
                 .effects = &game->effects,
                 .safe = &game->safe,
                 .tick = game->effects.tick,
                 .light = wizard_light_at(world->course.ramp, world_distance(world)),
                 .stage = stage,
                 .place = &wizard_places[stage.kind],
                 .presence = wizard_light_presence(stage, world_distance(world))};
    wizard_light_tint(&view.light, 0x5060e0, blue_tint(game));
    return view;
}

static void draw_backdrop(const View *view, Point moon)
{
    wizard_sky_draw(view, moon);
    wizard_parallax_draw(view);
}

static void draw_course(const View *view)
{
    GroundExtent ground = wizard_ground_extent(view);
    wizard_weather_draw(view);
    wizard_obstacles_draw_behind(view);
    wizard_ground_draw_rock(view, &ground);
    wizard_ground_marks_draw(view);
    wizard_obstacles_draw_standing(view);
    wizard_ground_draw_sand(view, &ground);
    wizard_obstacles_draw_in_front(view);
    wizard_pickup_draw(view);
    wizard_pickup_draw_gems(view);
}

/* A sandstorm at the left edge grows as the wizard is pushed towards it. */
static void draw_edge_storm(const View *view)
{
    constexpr int BAND = 3;
    constexpr int LAYERS = 3;
    constexpr int STREAK = 9;
    static const Colour layers[LAYERS] = {0xffc070, 0xe05838, 0x901838};
    int danger = wizard_edge_danger(view->world);
    for (int y = 0; danger > 0 && y < view->canvas.height; y += BAND) {
        uint32_t along = (uint32_t)y;
        for (uint32_t layer = LAYERS; layer > 0; layer--) {
            uint32_t time = view->tick * (layer + 1) + layer * 70;
            int billow = abs(view_wave(time + along * 2, 190 + 46 * (int)layer, 14)) +
                         view_wave(time + along * 5, 131, 3) +
                         (int)(hash_noise(time / 8 + along) % 4);
            canvas_tint(view->canvas,
                        (Rect){0, y, ((int)layer * 20 - 8 + billow) * danger / OPAQUE, BAND},
                        layers[layer - 1], 100);
        }
        int blown = (int)((hash_noise(along) + view->tick * 4) % 260);
        if (blown < danger / 2)
            canvas_tint(view->canvas, (Rect){blown, y, STREAK, 1}, layers[0], OPAQUE - 2 * blown);
    }
}

static void draw_wizard(const View *view)
{
    if (view->world->fate == FATE_ALIVE)
        wizard_hero_draw(view);
    else
        wizard_death_draw(view);
    particles_draw(&view->effects->particles, view->canvas, view->origin);
}

/* The course shakes only up and down, since there is no more of it to either side. */
static int shake(const Effects *effects)
{
    int size = min_int(MOST_SHAKE, (effects->shake_ticks + 3) / 4);
    return effects->shake_ticks / 2 % 2 ? size : -size;
}

void wizard_scene_draw(const void *state, Canvas canvas, const GameLook *look)
{
    constexpr int BRIGHTEST_FLASH = 150;
    const WizardState *game = state;
    WizardLayout layout = wizard_layout_for(canvas_size(canvas));
    Point origin = {-wizard_layout_first_column(&game->world, canvas.width), layout.field_top};
    Canvas field = canvas_part(canvas, (Rect){0, 0, canvas.width, layout.panel.y});
    View view = view_of(game, field, origin);
    draw_backdrop(&view, layout.moon);
    view.origin.y += look->shake ? shake(&game->effects) : 0;
    draw_course(&view);
    draw_edge_storm(&view);
    if (game->world.fate != FATE_ALIVE && !game->safe.undoing)
        wizard_death_draw_spotlight(&view);
    wizard_help_draw(&view);
    draw_wizard(&view);
    if (look->flash && game->effects.flash_ticks)
        canvas_tint(field, canvas_bounds(field), THEME_TEXT,
                    game->effects.flash_ticks * BRIGHTEST_FLASH / FLASH_TICKS);
    wizard_messages_draw(&view);
    view.canvas = canvas;
    wizard_hud_draw(&view, &layout, look);
}

void wizard_scene_draw_preview(const void *state, Canvas canvas, const GameLook *)
{
    const WizardState *game = state;
    int left = wizard_layout_first_column(&game->world, canvas.width);
    int bottom = fixed_round(game->effects.camera_row) + 10 + canvas.height / 6;
    int top = min_int(bottom, FIELD_HEIGHT) - canvas.height;
    View view = view_of(game, canvas, (Point){-left, -top});
    /* Only a tall card has room for the moon. */
    draw_backdrop(&view, (Point){canvas.width - 30, canvas.height < 130 ? -FIELD_HEIGHT : 28});
    draw_course(&view);
    draw_wizard(&view);
}
