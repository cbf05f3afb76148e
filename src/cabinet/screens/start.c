#include "cabinet/screens/start.h"

#include "cabinet/sounds.h"

static bool pressed(const ScreenContext *context, int side, Control control)
{
    return context->panel->presses[control_for(side, control)] > 0;
}

static bool side_asks_to_play(const ScreenContext *context, int side)
{
    return pressed(context, side, CONTROL_P1_START) || pressed(context, side, CONTROL_P1_A) ||
           pressed(context, side, CONTROL_P1_B) || (side == 0 && context->menu.tapped);
}

bool start_button_pressed(const ScreenContext *context)
{
    return pressed(context, 0, CONTROL_P1_START) || pressed(context, 1, CONTROL_P1_START);
}

bool start_is_asked_for(const ScreenContext *context)
{
    return side_asks_to_play(context, 0) || side_asks_to_play(context, 1);
}

static void note_who_asked(ScreenContext *context)
{
    context->visit->second_side = !side_asks_to_play(context, 0);
    context->visit->wants_pair = pressed(context, 1, CONTROL_P1_START);
}

static void begin(ScreenContext *context, Stage stage)
{
    visit_begin(context->visit, &context->books, stage);
    screen_sound(context, &sound_confirm);
    context->next_screen = SCREEN_PLAY;
}

void start_chosen_game(ScreenContext *context)
{
    begin(context, STAGE_HOW_TO);
}

void start_on_press(ScreenContext *context)
{
    if (!start_is_asked_for(context))
        return;
    if (!screen_can_afford(context->view, 1)) {
        screen_sound(context, &sound_refuse);
        return;
    }
    note_who_asked(context);
    GameOrder offered = game_set_order(context->view->settings->cabinet.games);
    /* Game select is also the way out to a front end, so there it is never skipped. */
    if (offered.count == 1 && !context->view->facts->launcher) {
        context->visit->chosen = offered.kinds[0];
        start_chosen_game(context);
        return;
    }
    screen_sound(context, &sound_confirm);
    context->next_screen = SCREEN_SELECT;
}

/* A side with a ball and no stick has no Start button either, so its button A stands in. */
static bool side_asks_to_join(const ScreenContext *context, int side)
{
    unsigned kinds = context->view->facts->controls.kinds[side];
    bool ball_alone = (kinds & (HAS_STICK | HAS_TRACKBALL)) == HAS_TRACKBALL;
    return pressed(context, side, CONTROL_P1_START) ||
           (ball_alone && pressed(context, side, CONTROL_P1_A));
}

void start_challenger_on_press(ScreenContext *context)
{
    Visit *visit = context->visit;
    if (!visit_has_room(visit) || !side_asks_to_join(context, !visit->second_side))
        return;
    bool can_pay = screen_can_afford(context->view, 1);
    screen_sound(context, can_pay ? &sound_join : &sound_refuse);
    if (can_pay)
        visit_join(visit, &context->books);
}

void start_after_result(ScreenContext *context, bool again)
{
    Visit *visit = context->visit;
    bool still_offered = game_set_has(context->view->settings->cabinet.games, visit->chosen);
    if (visit_winner_stays_on(visit)) {
        visit_begin_for_winner(visit, &context->books);
        context->next_screen = SCREEN_PLAY;
    } else if (again && still_offered && screen_can_afford(context->view, 1)) {
        note_who_asked(context);
        begin(context, STAGE_COUNTDOWN);
    } else {
        context->next_screen = SCREEN_SCORES;
    }
}
