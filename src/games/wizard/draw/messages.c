#include "games/wizard/draw/messages.h"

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

/* Draws a headline, as large as fits up to `scale`, and a sentence. They slide apart by `slide`. */
static void draw_notice(const View *view, const char *headline, const char *sentence, Colour colour,
                        int scale, int slide)
{
    constexpr int MARGIN = 6;
    Canvas canvas = view->canvas;
    TextStyle style = view_heading(FONT_DISPLAY, colour, scale);
    if (text_width(style, headline) > canvas.width - MARGIN)
        style.scale = 1;
    int y = view->origin.y + (canvas.width < FIELD_WIDTH ? 66 : 48);
    text_draw(canvas, (Point){canvas.width / 2 + slide, y}, style, headline);
    text_wrap(canvas,
              (Rect){MARGIN - slide, y + DISPLAY_HEIGHT * style.scale + 5,
                     canvas.width - 2 * MARGIN, 2 * SMALL_LINE},
              view_heading(FONT_SMALL, THEME_TEXT, 1), sentence);
}

static void draw_banner(const View *view)
{
    constexpr int SLIDE_TICKS = 20;
    int left = view->effects->banner_ticks;
    int entering = max_int(0, left - (BANNER_TICKS - SLIDE_TICKS));
    int leaving = max_int(0, SLIDE_TICKS - left);
    const char *const *words = stages[view->effects->stage];
    if (left && view->world->steps)
        draw_notice(view, words[0], words[1], THEME_GOLD, 1,
                    entering * entering - leaving * leaving);
}

static void draw_cause_of_death(const View *view)
{
    const World *world = view->world;
    int from = view->safe->undoing ? 0 : STRICKEN_TICKS;
    if (world->dead_ticks >= from && world->dead_ticks < ENDING_TICKS)
        draw_notice(view, wizard_ending_headline(world), wizard_ending_tip(world), THEME_DANGER, 2,
                    0);
}

void wizard_messages_draw(const View *view)
{
    const SafeStart *safe = view->safe;
    if (view->world->fate != FATE_ALIVE)
        draw_cause_of_death(view);
    else if (safe->rewind_ticks)
        return;
    else if (safe->ghost.mode == GHOST_SHOWING)
        draw_notice(view, "TRY AGAIN", "Pour where the ghost does", GHOST_COLOUR, 1, 0);
    else if (safe->ghost.mode == GHOST_POURING)
        draw_notice(view, "WATCH", "The ghost does this one", GHOST_COLOUR, 1, 0);
    else
        draw_banner(view);
}
