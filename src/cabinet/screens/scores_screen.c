/* The table that a game has just gone into, and the offer of another go. */
#include "cabinet/music.h"
#include "cabinet/screens/curtain.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/screens/strip.h"

/* For a moment buttons do nothing, so that a spare press after the last initial starts no game. */
constexpr int SCORES_TICKS = 8 * TICKS_PER_SECOND;
constexpr int DEAF_TICKS = TICKS_PER_SECOND;

static void scores_tick(Cabinet *cabinet)
{
    cabinet->requests.mix.song = &scores_song;
    cabinet->requests.mix.intensity = 100;
    start_lamps_invite(cabinet);
    if (cabinet->screen_ticks >= SCORES_TICKS)
        cabinet_show(cabinet, SCREEN_ATTRACT);
    if (cabinet->screen_ticks > DEAF_TICKS)
        visit_await_start(cabinet);
}

static void scores_draw(const Cabinet *cabinet, Canvas canvas)
{
    const Visit *visit = &cabinet->visit;
    score_board_draw(cabinet, canvas, game_table(&visit->game), visit->place,
                     cabinet->screen_ticks);
    strip_draw(cabinet, canvas, "ANOTHER GO?", start_prompt(cabinet));
    curtain_draw(canvas, cabinet->screen_ticks, SCORES_TICKS);
}

const Screen scores_screen = {.name = "scores", .tick = scores_tick, .draw = scores_draw};
