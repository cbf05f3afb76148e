#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/sprites.h"
#include "gfx/theme.h"

constexpr int STAFF_HEIGHT = 16;

static const Sprite *pose(const World *world)
{
    if (world->walker.fall > FIXED(1.5))
        return &wizard_bodies[POSE_FALLING];
    if (world->walker.blocked)
        return &wizard_bodies[POSE_PUSHING];
    return &wizard_bodies[world->steps / 5 % WALKING_POSES];
}

static Colour magic_colour(const View *view, int player)
{
    return view->world->brushes[player].mode == BRUSH_ERASING ? THEME_DANGER : theme_player(player);
}

/* Draws the wizard's staff, and returns where its tip is. */
static Point draw_staff(const View *view, Point foot)
{
    bool casting = view->world->brushes[0].mode || view->world->brushes[1].mode;
    int lean = casting ? 3 : view_wave((uint32_t)view->world->steps, 20, 1);
    Point gem = {foot.x + 6 + lean, foot.y - STAFF_HEIGHT - casting};
    canvas_line(view->canvas, (Point){foot.x + 5, foot.y - 1 - 2 * casting}, gem, 0xe0b070);
    canvas_disc(view->canvas, gem, casting ? 5 : 3, magic_colour(view, 0), 70);
    canvas_disc(view->canvas, gem, 1, magic_colour(view, 0), OPAQUE);
    canvas_plot(view->canvas, gem.x, gem.y, 0xffffff);
    return gem;
}

static void draw_bolt(const View *view, Point from, Point to, Colour colour)
{
    int joints = 2 + (abs(to.x - from.x) + abs(to.y - from.y)) / 9;
    Point last = from;
    for (int i = 1; i <= joints; i++) {
        uint32_t noise = hash_noise_at(i, (int)(view->tick / 3));
        int arc = i * (joints - i) * 3 / joints;
        int jag = i < joints ? (int)(noise % 7) - 3 : 0;
        Point next = {from.x + (to.x - from.x) * i / joints + jag / 2,
                      from.y + (to.y - from.y) * i / joints - arc + jag};
        canvas_line(view->canvas, (Point){last.x, last.y + 1}, (Point){next.x, next.y + 1}, colour);
        canvas_line(view->canvas, last, next, colour_shade(colour, 190));
        last = next;
    }
}

/* A narrow picture may not show the brush, so an arrow at its edge says which way it lies. */
static void draw_arrow_to_brush(const View *view, Point brush, Colour colour)
{
    constexpr int LENGTH = 7;
    int inward = brush.x < 0 ? 1 : -1;
    int tip = clamp_int(brush.x, 1, view->canvas.width - 2);
    for (int i = 0; i < LENGTH; i++) {
        canvas_column(view->canvas, tip + inward * i, brush.y - i - 1, brush.y + i + 2, THEME_INK);
        canvas_column(view->canvas, tip + inward * i, brush.y - i, brush.y + i + 1, colour);
    }
}

static void draw_brush(const View *view, int player, Point gem)
{
    const Brush *brush = &view->world->brushes[player];
    Point at = view_screen_point(view, wizard_brush_cell(brush));
    Colour colour = magic_colour(view, player);
    if (at.x < 0 || at.x >= view->canvas.width)
        draw_arrow_to_brush(view, at, colour);
    if (brush->mode != BRUSH_IDLE) {
        draw_bolt(view, gem, at, colour);
        canvas_disc(view->canvas, at, BRUSH_RADIUS + 5, colour, 50);
    }
    wizard_draw_ring(view->canvas, at, BRUSH_RADIUS + 2, THEME_INK, 170);
    wizard_draw_ring(view->canvas, at, BRUSH_RADIUS + 1, colour, OPAQUE);
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t angle = i * FULL_TURN / 4 + (brush->mode ? view->tick * 1500 : 0);
        canvas_line(view->canvas, view_orbit(at, angle, BRUSH_RADIUS + 2),
                    view_orbit(at, angle, BRUSH_RADIUS + 4), THEME_TEXT);
    }
    if (view->world->players > 1)
        text_print(view->canvas, (Point){at.x + 8, at.y - 13},
                   (TextStyle){.colour = theme_player(player), .outline = true}, "%d", player + 1);
}

static void draw_shield(const View *view, Point foot)
{
    Point centre = {foot.x + 1, foot.y - 9};
    Colour colour = wizard_power_colours[POWER_SHIELD];
    canvas_disc(view->canvas, centre, 12, colour, 36);
    wizard_draw_ring(view->canvas, centre, 12, colour, 130 + theme_pulse(view->tick, 50) / 3);
    wizard_draw_glint(view->canvas, view_orbit(centre, view->tick * 1100, 12));
}

void wizard_hero_draw(const View *view)
{
    const World *world = view->world;
    Point foot = view_foot(view, walker_box(&world->walker));
    int bob = world->walker.fall > FIXED(1.5) ? 2 : !world->walker.blocked && world->steps / 5 % 2;
    view_draw_sprite(view, foot, pose(world));
    view_draw_sprite(view, (Point){foot.x, foot.y - BODY_HEIGHT - bob / 2}, &wizard_hats[bob > 0]);
    Point gem = draw_staff(view, foot);
    if (world->shielded)
        draw_shield(view, foot);
    if (world->walker.blocked && !world->hint.kind && wizard_edge_danger(world) > 0)
        view_draw_sprite(view, (Point){foot.x, foot.y - 24}, &wizard_warning);
    for (int player = 0; player < world->players; player++)
        draw_brush(view, player, gem);
}
