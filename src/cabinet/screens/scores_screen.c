#include "cabinet/screens/scores_screen.h"

#include "cabinet/music.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/screens/start.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/tables.h"
#include "cabinet/screens/transition.h"

constexpr int SCORES_TICKS = 8 * TICKS_PER_SECOND;
/* For a moment buttons do nothing, so that a spare press after the last initial starts no game. */
constexpr int IGNORED_TICKS = TICKS_PER_SECOND;

static void scores_tick(void *, ScreenContext *context)
{
    screen_song(context, &scores_song, FULL_INTENSITY);
    start_lamps_invite(context);
    if (context->view->screen_ticks >= SCORES_TICKS)
        context->next_screen = SCREEN_ATTRACT;
    if (context->view->screen_ticks > IGNORED_TICKS)
        start_on_press(context);
}

static void scores_draw(const void *, const ScreenView *view, Canvas canvas)
{
    const Result *result = &view->visit->turn.result;
    Board board = result_best_board(result);
    int place = board == BOARD_COUNT ? -1 : tables_place_of(view, result, board);
    if (board == BOARD_COUNT)
        board = result->in_contest ? BOARD_CONTEST : BOARD_ALL_TIME;
    score_board_draw(view, canvas, board, result->table, place, view->screen_ticks);
    status_bar_draw(view, canvas, "ANOTHER GO?", start_prompt(view));
    transition_draw(canvas, view->screen_ticks, SCORES_TICKS);
}

const Screen scores_screen = {.name = "scores", .tick = scores_tick, .draw = scores_draw};
