#include "cabinet/screens/screen.h"

#include "cabinet/menu_canvas.h"

Size screen_menu_size(const ScreenView *view)
{
    return menu_canvas_size(view->facts->display.shape);
}

GameLook screen_game_look(const ScreenView *view, const Game *game)
{
    TableId table = game_table(game);
    return (GameLook){.shake = view->settings->display.shake,
                      .flash = view->settings->display.flash,
                      .patterns = view->settings->display.patterns,
                      .controls = view->facts->controls.kinds[0],
                      .best_score = score_table_best(SCORE_TABLE(view->scores, table))};
}

bool screen_can_afford(const ScreenView *view, int players)
{
    return credits_cover(view->credits, view->settings, players);
}

void screen_sound(ScreenContext *context, const Effect *effect)
{
    cues_add(&context->requests->cues, (Cue){.effect = effect});
}
