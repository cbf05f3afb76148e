#include "games/wizard/draw/hud.h"

#include "games/wizard/draw/sprites.h"
#include "gfx/theme.h"

enum { LOW_TANK_CELLS = TANK_CELLS / 6 };

static TextStyle centred(Font font, Colour colour, int scale)
{
    return (TextStyle){font, colour, ALIGN_CENTRE, scale, true};
}

static void draw_icon(const View *view, const Layout *layout, Point at, Power power)
{
    view_figure(view->canvas, (Point){at.x, at.y + 9 * layout->scale}, &wizard_powers[power],
                (SpriteStyle){.scale = layout->scale});
}

static void draw_tank(const View *view, const Layout *layout)
{
    Rect bar = layout->tank;
    int cells = fixed_floor(view->world->tank);
    bool low = cells < LOW_TANK_CELLS;
    Colour colour =
        low ? colour_mix(THEME_DANGER, THEME_TEXT, theme_pulse(view->tick, 40) / 2) : THEME_SAND;
    draw_icon(view, layout, (Point){bar.x - 8 * layout->scale, bar.y - layout->scale + 1},
              POWER_REFILL);
    theme_meter(view->canvas, bar, cells, TANK_CELLS, colour);
    for (int mark = 1; mark < 10; mark++)
        canvas_tint(view->canvas,
                    (Rect){bar.x + bar.width * mark / 10, bar.y + 1, 1, bar.height - 2}, THEME_INK,
                    70);
    if (low)
        text_draw(view->canvas,
                  (Point){bar.x + bar.width * 3 / 5, rect_centre(bar).y - SMALL_HEIGHT / 2},
                  centred(FONT_SMALL, colour, 1), "LOW SAND");
}

static void draw_powers(const View *view, const Layout *layout)
{
    const World *world = view->world;
    int scale = layout->scale;
    Point at = {layout->tank.x - 8 * scale, layout->tank.y + layout->tank.height + 5 * scale};
    if (world->shielded) {
        draw_icon(view, layout, at, POWER_SHIELD);
        at.x += 14 * scale;
    }
    if (world->slow_ticks) {
        draw_icon(view, layout, at, POWER_SLOW);
        theme_meter(view->canvas, (Rect){at.x + 8 * scale, at.y + 2 * scale, 40 * scale, 5 * scale},
                    world->slow_ticks, SLOW_TICKS, wizard_power_colours[POWER_SLOW]);
    }
}

static void draw_score(const View *view, const Layout *layout, uint32_t best)
{
    uint32_t score = world_score(view->world);
    bool record = best > 0 && score > best;
    int scale = layout->scale == 1 ? 1 : 3;
    text_draw(view->canvas, layout->score,
              centred(FONT_DISPLAY, record ? THEME_GOLD : THEME_TEXT, scale),
              theme_score(score).text);
    Point below = {layout->score.x, layout->score.y + DISPLAY_LINE * scale};
    if (record)
        text_draw(view->canvas, below,
                  centred(FONT_SMALL, colour_shade(THEME_GOLD, theme_pulse(view->tick, 60) / 2),
                          layout->scale),
                  "NEW BEST!");
    else if (best > 0)
        text_print(view->canvas, below, centred(FONT_SMALL, THEME_SAND, layout->scale), "BEST %s",
                   theme_score(best).text);
}

static void draw_switch(const View *view, const Layout *layout)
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

static void draw_hint(const View *view)
{
    const Job *hint = &view->effects->hint;
    if (hint->mode != BRUSH_CONJURING || view->world->brushes[0].mode != BRUSH_IDLE)
        return;
    Point at = view_point(view, hint->top.x,
                          min_int(hint->top.y, GROUND_ROW) - 18 + view_wave(view->tick, 36, 2));
    view_figure(view->canvas, at, &wizard_pointer, (SpriteStyle){0});
    text_draw(view->canvas, (Point){min_int(at.x, DUNES_WIDTH - 32), at.y - 17},
              centred(FONT_SMALL, THEME_GOLD, 1), "POUR HERE");
}

static void draw_banner(const View *view)
{
    static const char *const stages[LAST_STAGE + 1][2] = {
        {"THE SLEEPING DUNES", "Keep him walking"},
        {"THE BADLANDS", "Boulders, arches and gates ahead"},
        {"DEVIL COUNTRY", "The wind has teeth"},
        {"THE BROKEN LANDS", "Spend your sand wisely"},
        {"THE DEEP DESERT", "Full difficulty"},
        {"BEYOND THE MAPS", "The walls are growing"},
        {"THE END OF THE WORLD", "Nobody has come back"},
    };
    enum { SLIDE_TICKS = 20 };
    int left = view->effects->banner_ticks;
    int entering = max_int(0, left - (BANNER_TICKS - SLIDE_TICKS));
    int leaving = max_int(0, SLIDE_TICKS - left);
    int slide = entering * entering - leaving * leaving;
    const char *const *words = stages[view->effects->stage];
    if (!left || !view->world->steps)
        return;
    text_draw(view->canvas, (Point){DUNES_WIDTH / 2 + slide, view->origin.y + 74},
              centred(FONT_DISPLAY, THEME_GOLD, 1), words[0]);
    text_draw(view->canvas, (Point){DUNES_WIDTH / 2 - slide, view->origin.y + 89},
              centred(FONT_SMALL, THEME_TEXT, 1), words[1]);
}

static void draw_epitaph(const View *view)
{
    static const char *const causes[OBSTACLE_KINDS + 1][2] = {
        [OBSTACLE_SCORPION] = {"STUNG!", "Bury scorpions"},
        [OBSTACLE_SNAKE] = {"BITTEN!", "Bury snakes"},
        [OBSTACLE_CACTUS] = {"SPIKED!", "Heap sand over a cactus"},
        [OBSTACLE_FALLING_ROCK] = {"CRUSHED!", "A roof of sand stops a rock"},
        [OBSTACLE_PIT] = {"SCORCHED!", "Fill a pit from its far side"},
        [OBSTACLE_BOULDER] = {"FLATTENED!", "Be on a heap when a boulder comes"},
        [OBSTACLE_GATE] = {"SNAPPED UP!", "Build up to the gap, and no higher"},
        [OBSTACLE_DEVIL] = {"BLOWN AWAY!", "Heap sand higher than a dust devil"},
        [OBSTACLE_KINDS] = {"LEFT BEHIND!", "Pour on him to lift him over a wall"},
    };
    const char *const *words = causes[view->world->killer];
    int ticks = view->world->dead_ticks;
    if (ticks < STRICKEN_TICKS || ticks == ENDING_TICKS)
        return;
    text_draw(view->canvas, (Point){DUNES_WIDTH / 2, view->origin.y + 72},
              centred(FONT_DISPLAY, THEME_DANGER, 2), words[0]);
    text_draw(view->canvas, (Point){DUNES_WIDTH / 2, view->origin.y + 99},
              centred(FONT_SMALL, THEME_TEXT, 1), words[1]);
}

void hud_draw(const View *view, const Layout *layout, const GameLook *look)
{
    draw_tank(view, layout);
    draw_powers(view, layout);
    draw_score(view, layout, look->best_score);
    if (view->world->fate != FATE_ALIVE) {
        draw_epitaph(view);
        return;
    }
    if (look->controls & HAS_TOUCH || view->world->brushes[0].finger_erases)
        draw_switch(view, layout);
    draw_hint(view);
    draw_banner(view);
}
