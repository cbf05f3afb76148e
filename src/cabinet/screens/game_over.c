#include "cabinet/screens/game_over.h"

#include "cabinet/screens/confetti.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/sounds.h"
#include "gfx/theme.h"

constexpr int GAME_OVER_TICKS = 3 * TICKS_PER_SECOND;

static const LogoStyle game_over_logo = {.bands = {THEME_TEXT, THEME_ROSE, THEME_DANGER, 0xb02050}};

static void game_over_enter(void *, ScreenContext *context)
{
    screen_sound(context, context->visit->place == 0 ? &sound_fanfare : &sound_game_over);
}

/* It cannot be skipped: the player is still hitting buttons. */
static void game_over_tick(void *, ScreenContext *context)
{
    bool signs = context->visit->place >= 0 && context->view->settings->cabinet.initials;
    if (context->view->screen_ticks >= GAME_OVER_TICKS)
        context->next_screen = signs ? SCREEN_INITIALS : SCREEN_SCORES;
}

static void draw_result(const ScreenView *view, Canvas canvas, Point at)
{
    constexpr int TALLY_TICKS = 50;
    const Visit *visit = view->visit;
    uint64_t score = game_status(&visit->game).score;
    uint32_t tallied =
        (uint32_t)(score * (uint64_t)min_int((int)view->screen_ticks, TALLY_TICKS) / TALLY_TICKS);
    TextStyle verdict = {.colour = prompt_colour(view), .align = ALIGN_CENTRE};
    text_draw(canvas, at,
              (TextStyle){.font = FONT_DISPLAY, .colour = THEME_TEXT, .align = ALIGN_CENTRE},
              games[visit->chosen]->scoring->print(tallied).text);
    at.y += DISPLAY_LINE + 1;
    if (visit->place == 0)
        text_draw(canvas, at, verdict, "NEW RECORD!");
    else if (visit->place > 0)
        text_print(canvas, at, verdict, "%s PLACE", place_name(visit->place));
    else
        text_print(canvas, at, (TextStyle){.colour = THEME_MUTED, .align = ALIGN_CENTRE}, "BEST %s",
                   games[visit->chosen]
                       ->scoring->print(screen_game_look(view, &visit->game).best_score)
                       .text);
}

static void game_over_draw(const void *, const ScreenView *view, Canvas canvas)
{
    constexpr int DROP_TICKS = 14;
    int early = max_int(0, DROP_TICKS - (int)view->screen_ticks);
    Rect panel = rect_centred_in(canvas_bounds(canvas), (Size){min_int(canvas.width - 8, 180), 96});
    panel.y -= early * early * canvas.height / (DROP_TICKS * DROP_TICKS);
    play_screen_draw_game(view, canvas);
    canvas_tint(canvas, canvas_bounds(canvas), THEME_INK, (DROP_TICKS - early) * 8);
    if (view->visit->place == 0)
        confetti_draw(canvas, view->screen_ticks);
    theme_box(canvas, panel, view->visit->place == 0 ? THEME_GOLD : THEME_DUSK);
    logo_draw(canvas, (Rect){panel.x + 16, panel.y + 8, panel.width - 32, 46}, "GAME OVER",
              &game_over_logo, view->screen_ticks);
    draw_result(view, canvas, (Point){canvas.width / 2, panel.y + 66});
    curtain_draw(canvas, view->screen_ticks + CURTAIN_TICKS, GAME_OVER_TICKS + CURTAIN_TICKS);
}

const Screen game_over_screen = {.name = "game-over",
                                 .enter = game_over_enter,
                                 .tick = game_over_tick,
                                 .canvas_size = play_screen_canvas_size,
                                 .draw = game_over_draw};
