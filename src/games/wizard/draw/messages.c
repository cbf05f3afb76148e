#include "games/wizard/draw/messages.h"

#include "games/wizard/draw/sprites.h"
#include "games/wizard/ending.h"
#include "gfx/theme.h"

static const char *const stages[LAST_STAGE + 1][2] = {
    {"THE SLEEPING DUNES", "Keep him walking"},
    {"THE BADLANDS", "Boulders, arches and gates ahead"},
    {"DEVIL COUNTRY", "The wind has teeth"},
    {"THE BROKEN LANDS", "Spend your sand wisely"},
    {"THE DEEP DESERT", "Full difficulty"},
    {"BEYOND THE MAPS", "The walls are growing"},
    {"THE END OF THE WORLD", "Nobody has come back"},
};

const char *wizard_messages_stage_name(int stage)
{
    return stages[stage][0];
}

static void draw_pointer(const View *view, int x, int y, const char *words)
{
    TextStyle style = view_heading(FONT_SMALL, THEME_GOLD, 1);
    int half = text_width(style, words) / 2 + 2;
    Point at = view_point(view, x, y + view_wave(view->tick, 36, 2));
    wizard_draw_outlined(view->canvas, at, &wizard_pointer, (SpriteStyle){});
    text_draw(view->canvas, (Point){clamp_int(at.x, half, FIELD_WIDTH - half), at.y - 17}, style,
              words);
}

static void draw_lessons(const View *view)
{
    const World *world = view->world;
    const Job *hint = &view->effects->hint;
    Rect body = walker_box(&world->walker);
    if (world->walker.blocked && wizard_edge_danger(world) > 0)
        draw_pointer(view, rect_centre(body).x, body.y - 23, "POUR ON HIM");
    else if (hint->mode == BRUSH_CONJURING && world->brushes[0].mode == BRUSH_IDLE)
        draw_pointer(view, hint->top.x, min_int(hint->top.y, GROUND_ROW) - 18, "POUR HERE");
    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *rock = &world->course.obstacles[i];
        if (rock_is_aimed(rock) && rock->announced && !rock->gone)
            draw_pointer(view, rect_centre(rock->box).x, rock->box.y - 9, "POUR ON IT");
    }
}

/* The first stage teaches the game. Erasing is needed so seldom that it is always pointed out. */
static void draw_hint(const View *view)
{
    Rect body = walker_box(&view->world->walker);
    if (wizard_walker_is_wedged(&view->world->walker, &view->world->field))
        draw_pointer(view, body.x + 14, body.y, "ERASE HERE");
    else if (view->effects->stage == 0)
        draw_lessons(view);
}

static void draw_banner(const View *view)
{
    constexpr int SLIDE_TICKS = 20;
    int left = view->effects->banner_ticks;
    int entering = max_int(0, left - (BANNER_TICKS - SLIDE_TICKS));
    int leaving = max_int(0, SLIDE_TICKS - left);
    int slide = entering * entering - leaving * leaving;
    const char *const *words = stages[view->effects->stage];
    if (!left || !view->world->steps)
        return;
    text_draw(view->canvas, (Point){FIELD_WIDTH / 2 + slide, view->origin.y + 74},
              view_heading(FONT_DISPLAY, THEME_GOLD, 1), words[0]);
    text_draw(view->canvas, (Point){FIELD_WIDTH / 2 - slide, view->origin.y + 89},
              view_heading(FONT_SMALL, THEME_TEXT, 1), words[1]);
}

static void draw_cause_of_death(const View *view)
{
    static const char *const causes[OBSTACLE_KINDS + 1][2] = {
        [OBSTACLE_SCORPION] = {"STUNG!", "Bury scorpions"},
        [OBSTACLE_SNAKE] = {"BITTEN!", "Bury snakes"},
        [OBSTACLE_CACTUS] = {"SPIKED!", "Heap sand over a cactus"},
        [OBSTACLE_FALLING_ROCK] = {"CRUSHED!", "Pour on a falling rock to stop it"},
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
    text_draw(view->canvas, (Point){FIELD_WIDTH / 2, view->origin.y + 72},
              view_heading(FONT_DISPLAY, THEME_DANGER, 2), words[0]);
    text_draw(view->canvas, (Point){FIELD_WIDTH / 2, view->origin.y + 99},
              view_heading(FONT_SMALL, THEME_TEXT, 1), words[1]);
}

void wizard_messages_draw(const View *view)
{
    if (view->world->fate != FATE_ALIVE) {
        draw_cause_of_death(view);
        return;
    }
    draw_hint(view);
    draw_banner(view);
}
