#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/sprites.h"
#include "games/wizard/rewards.h"
#include "gfx/theme.h"

static void draw_tank(const View *view, const WizardLayout *layout)
{
    Rect bar = layout->tank;
    int cells = fixed_floor(view->world->tank);
    bool low = cells < LOW_TANK_CELLS;
    Colour colour =
        low ? colour_mix(THEME_DANGER, THEME_TEXT, theme_pulse(view->tick, 40) / 2) : THEME_SAND;
    view_draw_sprite(view, (Point){bar.x - 8, bar.y + bar.height}, &wizard_powers[POWER_REFILL]);
    theme_meter(view->canvas, bar, cells, TANK_CELLS, colour);
    for (int mark = 1; mark < 10; mark++)
        canvas_tint(view->canvas,
                    (Rect){bar.x + bar.width * mark / 10, bar.y + 1, 1, bar.height - 2}, THEME_INK,
                    70);
    if (low)
        text_draw(view->canvas,
                  (Point){bar.x + bar.width * 3 / 5, rect_centre(bar).y - SMALL_HEIGHT / 2},
                  text_heading(FONT_SMALL, colour, 1), "LOW SAND");
}

static void draw_powers(const View *view, const WizardLayout *layout)
{
    const World *world = view->world;
    Point at = layout->powers;
    if (world->shielded) {
        view_draw_sprite(view, at, &wizard_powers[POWER_SHIELD]);
        at.x += 13;
    }
    if (world->slow_ticks) {
        view_draw_sprite(view, at, &wizard_powers[POWER_SLOW]);
        theme_meter(view->canvas, (Rect){at.x - 7, at.y + 2, 15, 4}, world->slow_ticks, SLOW_TICKS,
                    wizard_power_colours[POWER_SLOW]);
    }
}

/* A plate behind the words reads better than an outline over a bright sky, and costs less. */
static void draw_score_to_beat(const View *view, Point at, const ScoreToBeat *rival)
{
    ShortText words = short_text("BEAT %s %s", rival->name, theme_score(rival->score).text);
    TextStyle style = {.colour = THEME_SAND};
    int width = text_width(style, words.text);
    at.x = max_int(2, at.x - width / 2);
    canvas_tint(view->canvas, (Rect){at.x - 2, at.y - 1, width + 4, SMALL_LINE}, THEME_INK, 180);
    text_draw(view->canvas, at, style, words.text);
}

static void draw_score(const View *view, const WizardLayout *layout, const GameLook *look)
{
    uint32_t score = wizard_world_score(view->world);
    const ScoreToBeat *rival = &look->to_beat;
    bool record = !rival->score && look->best_score > 0 && score > look->best_score;
    text_draw(view->canvas, layout->score,
              text_heading(FONT_DISPLAY, record ? THEME_GOLD : THEME_TEXT, layout->score_scale),
              theme_score(score).text);
    Point below = {layout->score.x, layout->score.y + DISPLAY_HEIGHT * layout->score_scale + 4};
    if (record)
        text_draw(view->canvas, below, text_heading(FONT_SMALL, THEME_GOLD, 1), "NEW BEST!");
    else if (rival->score)
        draw_score_to_beat(view, below, rival);
}

static void draw_switch(const View *view, const WizardLayout *layout)
{
    static const char *const labels[] = {"POUR", "ERASE"};
    static const Colour colours[] = {THEME_OASIS, THEME_DANGER};
    int chosen = view->world->brushes[0].finger_erases;
    Rect inside = rect_inset(layout->erase_switch, 2);
    theme_box(view->canvas, layout->erase_switch, THEME_DUSK);
    for (int side = 0; side < COUNT_OF(labels); side++) {
        Rect half = {inside.x + side * inside.width / 2, inside.y, inside.width / 2, inside.height};
        if (side == chosen)
            canvas_fill(view->canvas, half, colours[side]);
        Point centre = rect_centre(half);
        text_draw(view->canvas, (Point){centre.x, centre.y - SMALL_HEIGHT / 2},
                  text_small(side == chosen ? THEME_INK : THEME_MUTED, ALIGN_CENTRE), labels[side]);
    }
}

/* The journey is a road in the colours of its places, on which the wizard's hat moves. */
static void draw_journey(const View *view, const WizardLayout *layout)
{
    Rect road = layout->journey;
    int ramp = view->world->course.ramp;
    int whole = ramp + FINALE_COLUMNS;
    canvas_fill(view->canvas, rect_inset(road, -1), THEME_INK);
    for (StageKind kind = 0; kind < STAGE_KINDS; kind++) {
        const Colour *light = wizard_places[kind].light.of;
        int from = road.width * wizard_stage_start(ramp, kind) / whole;
        int to = kind == STAGE_FINALE ? road.width
                                      : road.width * wizard_stage_start(ramp, kind + 1) / whole - 1;
        Colour colour = colour_mix(light[LIGHT_SKY], light[LIGHT_GLOW], 70);
        canvas_fill(view->canvas, (Rect){road.x + from, road.y, to - from, road.height},
                    kind == STAGE_FINALE ? THEME_GOLD : colour);
    }
    int come = world_distance(view->world) % whole;
    view_draw_sprite(view, (Point){road.x + road.width * come / whole, road.y + road.height - 1},
                     &wizard_hats[0]);
}

/* The pips under the multiplier fill as the streak grows towards the next one. */
static void draw_multiplier(const View *view, const WizardLayout *layout)
{
    constexpr int PIP = 5;
    static const Colour colours[TOP_MULTIPLIER] = {THEME_MUTED, THEME_OASIS, THEME_GOLD,
                                                   THEME_EMBER, THEME_ROSE};
    int multiplier = world_multiplier(view->world);
    int lit =
        multiplier == TOP_MULTIPLIER ? STREAK_PER_LEVEL : view->world->streak % STREAK_PER_LEVEL;
    Point at = layout->multiplier;
    Colour colour = colours[multiplier - 1];
    text_print(view->canvas, at, text_heading(FONT_DISPLAY, colour, 1), "X%d", multiplier);
    Rect pips = {at.x - STREAK_PER_LEVEL * PIP / 2, at.y + DISPLAY_HEIGHT + 1,
                 STREAK_PER_LEVEL * PIP + 1, 4};
    canvas_fill(view->canvas, pips, THEME_INK);
    for (int i = 0; i < STREAK_PER_LEVEL; i++)
        canvas_fill(view->canvas, (Rect){pips.x + 1 + i * PIP, pips.y + 1, PIP - 1, 2},
                    i < lit ? colour : THEME_DUSK);
}

static void draw_panel(const View *view, const WizardLayout *layout, bool has_switch)
{
    Rect row = layout->erase_switch;
    Rect words = {4, row.y + (has_switch ? 1 : 6), (has_switch ? row.x : view->canvas.width) - 8,
                  row.height};
    canvas_fill(view->canvas, layout->panel, THEME_BOX);
    canvas_fill(view->canvas, (Rect){0, layout->panel.y, layout->panel.width, 2}, THEME_DUSK);
    wizard_map_draw(view, layout->map);
    text_wrap(view->canvas, words, text_small(THEME_MUTED, ALIGN_CENTRE), view->place->name);
}

void wizard_hud_draw(const View *view, const WizardLayout *layout, const GameLook *look)
{
    bool has_switch = look->controls & HAS_TOUCH || view->world->brushes[0].finger_erases;
    if (layout->panel.height)
        draw_panel(view, layout, has_switch);
    draw_tank(view, layout);
    draw_journey(view, layout);
    draw_powers(view, layout);
    draw_score(view, layout, look);
    draw_multiplier(view, layout);
    if (has_switch)
        draw_switch(view, layout);
}
