#include "cabinet/screens/scores_screen.h"

#include "cabinet/music.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/strip.h"

/* For a moment buttons do nothing, so that a spare press after the last initial starts no game. */
constexpr int SCORES_TICKS = 8 * TICKS_PER_SECOND;
constexpr int DEAF_TICKS = TICKS_PER_SECOND;

static void scores_tick(void *, ScreenContext *context)
{
    context->requests->mix.song = &scores_song;
    context->requests->mix.intensity = 100;
    start_lamps_invite(context);
    if (context->view->screen_ticks >= SCORES_TICKS)
        context->next_screen = SCREEN_ATTRACT;
    if (context->view->screen_ticks > DEAF_TICKS)
        start_on_press(context);
}

static void scores_draw(const void *, const ScreenView *view, Canvas canvas)
{
    const Visit *visit = view->visit;
    score_board_draw(view, canvas, game_table(&visit->game), visit->place, view->screen_ticks);
    strip_draw(view, canvas, "ANOTHER GO?", start_prompt(view));
    curtain_draw(canvas, view->screen_ticks, SCORES_TICKS);
}

const Screen scores_screen = {.name = "scores", .tick = scores_tick, .draw = scores_draw};
