#include "games/wizard/draw/layers.h"

#include <string.h>

#include "games/wizard/ending.h"
#include "gfx/theme.h"

/* Draws a headline, as large as fits up to `scale`, and a sentence. They slide apart by `slide`. */
static void draw_notice(const View *view, const char *headline, const char *sentence, Colour colour,
                        int scale, int slide)
{
    constexpr int MARGIN = 6;
    Canvas canvas = view->canvas;
    TextStyle style = text_heading(FONT_DISPLAY, colour, scale);
    if (text_width(style, headline) > canvas.width - MARGIN)
        style.scale = 1;
    int y = view->origin.y + (canvas.width < FIELD_WIDTH ? 66 : 48);
    text_draw(canvas, (Point){canvas.width / 2 + slide, y}, style, headline);
    text_wrap(canvas,
              (Rect){MARGIN - slide, y + DISPLAY_HEIGHT * style.scale + 5,
                     canvas.width - 2 * MARGIN, 2 * SMALL_LINE},
              text_heading(FONT_SMALL, THEME_TEXT, 1), sentence);
}

/* A finale's name stays for the whole of it, in letters of sand. */
static void draw_finale(const View *view)
{
    static const Colour bands[LETTERING_BANDS] = {THEME_TEXT, THEME_GOLD, THEME_GOLD, THEME_EMBER};
    const char *name = view->place->name;
    int y = view->origin.y + FIELD_HEIGHT - 34 + 2 * (OPAQUE - view->presence) / 5;
    Lettering lettering;
    lettering_set(&lettering, name, (int)strlen(name), 2);
    lettering_draw(&lettering, view->canvas, (Point){(view->canvas.width - lettering.width) / 2, y},
                   bands, view->tick);
}

static void draw_banner(const View *view)
{
    constexpr int SLIDE_TICKS = 20;
    int left = view->effects->banner_ticks;
    int entering = max_int(0, left - (BANNER_TICKS - SLIDE_TICKS));
    int leaving = max_int(0, SLIDE_TICKS - left);
    WizardStage stage = view->effects->stage;
    const Place *place = &wizard_places[stage.kind];
    bool again = stage.journey && stage.kind == STAGE_DUNES;
    if (left && view->world->steps)
        draw_notice(view, stage.kind == STAGE_FINALE ? "JOURNEY'S END" : place->name,
                    again ? "Round again, and the walls are growing" : place->motto, THEME_GOLD,
                    stage.kind == STAGE_FINALE ? 2 : 1, entering * entering - leaving * leaving);
    if (view->stage.kind == STAGE_FINALE)
        draw_finale(view);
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
