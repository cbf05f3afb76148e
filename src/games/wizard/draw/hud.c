#include "games/wizard/draw/hud.h"

#include "games/wizard/draw/messages.h"
#include "games/wizard/draw/sprites.h"
#include "gfx/theme.h"

/* Standing on `foot`. It needs no edge on the panel, where it is enlarged. */
static void draw_icon(const View *view, const WizardLayout *layout, Point foot, const Sprite *icon)
{
    int scale = layout->scale;
    if (scale == 1)
        wizard_draw_outlined(view->canvas, foot, icon, (SpriteStyle){});
    else
        sprite_draw(view->canvas,
                    (Point){foot.x - icon->width * scale / 2, foot.y - icon->height * scale}, icon,
                    (SpriteStyle){.scale = scale});
}

static void draw_tank(const View *view, const WizardLayout *layout)
{
    Rect bar = layout->tank;
    int cells = fixed_floor(view->world->tank);
    bool low = cells < LOW_TANK_CELLS;
    Colour colour =
        low ? colour_mix(THEME_DANGER, THEME_TEXT, theme_pulse(view->tick, 40) / 2) : THEME_SAND;
    draw_icon(view, layout, (Point){bar.x - 8 * layout->scale, bar.y + bar.height},
              &wizard_powers[POWER_REFILL]);
    theme_meter(view->canvas, bar, cells, TANK_CELLS, colour);
    for (int mark = 1; mark < 10; mark++)
        canvas_tint(view->canvas,
                    (Rect){bar.x + bar.width * mark / 10, bar.y + 1, 1, bar.height - 2}, THEME_INK,
                    70);
    if (low)
        text_draw(view->canvas,
                  (Point){bar.x + bar.width * 3 / 5, rect_centre(bar).y - SMALL_HEIGHT / 2},
                  view_heading(FONT_SMALL, colour, 1), "LOW SAND");
}

static void draw_powers(const View *view, const WizardLayout *layout)
{
    const World *world = view->world;
    int scale = layout->scale;
    Point at = layout->powers;
    if (world->shielded) {
        draw_icon(view, layout, at, &wizard_powers[POWER_SHIELD]);
        at.x += 14 * scale;
    }
    if (world->slow_ticks) {
        draw_icon(view, layout, at, &wizard_powers[POWER_SLOW]);
        theme_meter(view->canvas, (Rect){at.x + 8 * scale, at.y - 7 * scale, 40 * scale, 5 * scale},
                    world->slow_ticks, SLOW_TICKS, wizard_power_colours[POWER_SLOW]);
    }
}

static void draw_score(const View *view, const WizardLayout *layout, uint32_t best)
{
    uint32_t score = wizard_world_score(view->world);
    bool record = best > 0 && score > best;
    int scale = layout->scale == 1 ? 1 : 3;
    text_draw(view->canvas, layout->score,
              view_heading(FONT_DISPLAY, record ? THEME_GOLD : THEME_TEXT, scale),
              theme_score(score).text);
    Point below = {layout->score.x, layout->score.y + DISPLAY_LINE * scale};
    if (record)
        text_draw(view->canvas, below,
                  view_heading(FONT_SMALL,
                               colour_shade(THEME_GOLD, theme_pulse(view->tick, 60) / 2),
                               layout->scale),
                  "NEW BEST!");
    else if (best > 0)
        text_print(view->canvas, below, view_heading(FONT_SMALL, THEME_SAND, layout->scale),
                   "BEST %s", theme_score(best).text);
}

static void draw_switch(const View *view, const WizardLayout *layout)
{
    static const char *const labels[] = {"POUR", "ERASE"};
    static const Colour colours[] = {THEME_OASIS, THEME_DANGER};
    int chosen = view->world->brushes[0].finger_erases;
    Rect inside = rect_inset(layout->erase_switch, 2);
    theme_panel(view->canvas, layout->erase_switch, THEME_DUSK);
    for (int side = 0; side < COUNT_OF(labels); side++) {
        Rect half = {inside.x + side * inside.width / 2, inside.y, inside.width / 2, inside.height};
        if (side == chosen)
            canvas_fill(view->canvas, half, colours[side]);
        Point centre = rect_centre(half);
        text_draw(view->canvas, (Point){centre.x, centre.y - SMALL_HEIGHT * layout->scale / 2},
                  (TextStyle){FONT_SMALL, side == chosen ? THEME_INK : THEME_MUTED, ALIGN_CENTRE,
                              layout->scale, false},
                  labels[side]);
    }
}

/* How far he has come, with a notch for each stage. */
static void draw_journey(const View *view, const WizardLayout *layout)
{
    Rect road = layout->journey;
    int whole = view->world->course.ramp * LAST_STAGE / STAGES_TO_FULL;
    int come = min_int(world_distance(view->world), whole);
    theme_meter(view->canvas, road, come, whole, THEME_OASIS);
    for (int stage = 1; stage <= LAST_STAGE; stage++) {
        Rect notch = {road.x + (road.width - 1) * stage / LAST_STAGE, road.y - 1, 1,
                      road.height + 2};
        canvas_fill(view->canvas, notch, stage < STAGES_TO_FULL ? THEME_MUTED : THEME_DANGER);
    }
    draw_icon(view, layout, (Point){road.x + road.width * come / whole, road.y + road.height - 1},
              &wizard_hats[0]);
    if (layout->panel.height)
        text_draw(view->canvas, (Point){rect_centre(road).x, road.y + road.height + 6},
                  (TextStyle){.colour = THEME_MUTED, .align = ALIGN_CENTRE},
                  wizard_messages_stage_name(view->effects->stage));
}

void wizard_hud_draw(const View *view, const WizardLayout *layout, const GameLook *look)
{
    if (layout->panel.height) {
        canvas_fill(view->canvas, layout->panel, THEME_PANEL);
        canvas_fill(view->canvas, (Rect){0, layout->panel.y, layout->panel.width, 2}, THEME_DUSK);
    }
    draw_tank(view, layout);
    draw_journey(view, layout);
    draw_powers(view, layout);
    draw_score(view, layout, look->best_score);
    if (look->controls & HAS_TOUCH || view->world->brushes[0].finger_erases)
        draw_switch(view, layout);
}
