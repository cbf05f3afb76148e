#include "games/wizard/draw/rocks.h"

#include "games/wizard/draw/sprites.h"
#include "games/wizard/hazards.h"
#include "gfx/theme.h"

static void draw_boulder_warning(const View *view, const Obstacle *boulder)
{
    int ground = obstacle_ground(boulder);
    if (view->tick % 20 < 14)
        view_draw_sprite(view, (Point){view->canvas.width - 12, view->origin.y + ground - 16},
                         &wizard_warning);
}

static Colour alarm_colour(const View *view)
{
    return colour_shade(THEME_DANGER, theme_pulse(view_steps(view), 24) * 3 / 4);
}

void wizard_rocks_draw_meeting_place(const View *view, const Obstacle *boulder)
{
    if (boulder->announced && boulder->box.x > boulder->site.x)
        wizard_draw_silhouette(view->canvas,
                               view_point(view, boulder->site.x, obstacle_ground(boulder)),
                               &wizard_heap_outline, alarm_colour(view), false);
}

void wizard_rocks_draw_boulder(const View *view, const Obstacle *boulder)
{
    if (boulder->announced && view_rect(view, boulder->box).x > view->canvas.width)
        draw_boulder_warning(view, boulder);
    Rect box = view_rect(view, boulder->box);
    for (int line = 0; line < 3; line++)
        canvas_tint(view->canvas,
                    (Rect){box.x + 11, box.y + line * 3,
                           5 + (int)((view_steps(view) + (uint32_t)line * 3) % 7), 1},
                    SLATE_LIT, 150);
    view_draw_sprite(view, view_foot(view, boulder->box),
                     &wizard_boulders[wrap_int(-boulder->box.x / 6, BOULDER_FRAMES)]);
}

/* The shadow grows and darkens as the rock comes down, on whatever the rock would hit. */
static void draw_rock_shadow(const View *view, const Obstacle *rock)
{
    Rect box = rock->box;
    int ground = obstacle_ground(rock);
    int nearness = clamp_int(OPAQUE - (ground - box.y), 0, OPAQUE);
    int inset = box.width * (OPAQUE - nearness) / (3 * OPAQUE);
    for (int x = box.x + inset - 2; x < box.x + box.width - inset + 2; x++) {
        int y = ground;
        while (field_at(&view->world->field, x, y - 1) == FIELD_SAND)
            y--;
        int from_end = min_int(x - box.x, box.x + box.width - 1 - x) - inset + 3;
        Rect shadow = view_rect(view, (Rect){x, y, 1, min_int(1 + from_end / 2, 4)});
        canvas_tint(view->canvas, shadow, THEME_INK, 110 + nearness / 2);
        canvas_blend(view->canvas, shadow.x, shadow.y - 1, THEME_DANGER,
                     theme_pulse(view_steps(view), 24));
    }
}

static void draw_flames(const View *view, Rect box)
{
    for (int x = 0; x < box.width; x++) {
        int middle = min_int(x, box.width - 1 - x);
        int length = box.height / 4 + middle * 2 +
                     (int)(hash_noise_at(x / 2, (int)view_steps(view) / 3) % 9);
        int base = box.y + box.height / 2;
        canvas_tint(view->canvas, (Rect){box.x + x, base - length, 1, length}, 0xff4828, 170);
        canvas_tint(view->canvas, (Rect){box.x + x, base - length * 3 / 4, 1, length * 3 / 4},
                    0xffd050, 200);
    }
}

/* Draws brackets round a rock that would hit the wizard, and a warning where it would. */
static void draw_target_brackets(const View *view, const Obstacle *rock)
{
    Rect frame = rect_inset(view_rect(view, rock->box), -6 - view_wave(view_steps(view), 24, 1));
    wizard_draw_brackets(view->canvas, frame, alarm_colour(view));
    Point foot = view_foot(view, rock->site);
    view_draw_sprite(view, (Point){foot.x, foot.y - 4}, &wizard_warning);
}

void wizard_rocks_draw_falling(const View *view, const Obstacle *rock)
{
    draw_rock_shadow(view, rock);
    Rect box = view_rect(view, rock->box);
    draw_flames(view, box);
    if (rock_is_aimed(rock) && view->world->fate == FATE_ALIVE)
        draw_target_brackets(view, rock);
    for (int row = 0; row < box.height; row++)
        canvas_fill(view->canvas,
                    rect_inset(view_rect(view, wizard_hazard_rock_row(rock, row)), -1), THEME_INK);
    for (int row = 0; row < box.height; row++) {
        Rect span = view_rect(view, wizard_hazard_rock_row(rock, row));
        for (int x = 0; x < span.width; x++) {
            int along = span.x - box.x + x;
            int facet = (int)(hash_noise_at((along + row / 2) / 5, (row - along / 3 + 9) / 4) % 5);
            int lit = along - row + facet * 3 - 6;
            Colour colour = lit > 6 ? SLATE_LIT : lit > -6 ? SLATE : SLATE_DARK;
            bool scorched =
                row > box.height / 2 && (x == 0 || x == span.width - 1 || row == box.height - 1);
            canvas_plot(view->canvas, span.x + x, span.y, scorched ? 0xff8838 : colour);
        }
    }
}

/* The sand that caught a rock circles under it, and seems to hold it up. */
static void draw_spell(const View *view, const Obstacle *rock)
{
    constexpr int GRAINS = 26;
    Rect box = view_rect(view, rock->box);
    Point centre = rect_centre(box);
    wizard_draw_ring(view->canvas, centre, box.width / 2 + 2, THEME_OASIS,
                     120 + theme_pulse(view_steps(view), 50) / 2);
    for (uint32_t grain = 0; grain < GRAINS; grain++) {
        int depth = (int)(grain % 3);
        Point turn = view_orbit((Point){0, 0}, grain * FULL_TURN / GRAINS + view_steps(view) * 700,
                                box.width / 2 + 4 - 5 * depth);
        canvas_fill(
            view->canvas,
            (Rect){centre.x + turn.x - 1, box.y + box.height + 1 + 3 * depth + turn.y / 4, 2, 1},
            turn.y > 0 ? 0xffe4a0 : 0xc2955a);
    }
}

void wizard_rocks_draw_caught(const View *view)
{
    const Course *course = &view->world->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *rock = &course->obstacles[i];
        if (rock->caught)
            draw_spell(view, rock);
    }
}
