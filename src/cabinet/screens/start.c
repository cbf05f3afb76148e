#include "cabinet/screens/start.h"

#include "cabinet/sounds.h"

static bool pressed(const ScreenContext *context, int player, Control control)
{
    return context->panel->presses[control_for(player, control)] > 0;
}

/* A side with no stick has no Start button either, so its button A stands in. */
static bool pressed_start(const ScreenContext *context, int player)
{
    unsigned kinds = context->view->facts->controls.kinds[player];
    bool ball_alone = (kinds & (HAS_STICK | HAS_TRACKBALL)) == HAS_TRACKBALL;
    return pressed(context, player, CONTROL_P1_START) ||
           (ball_alone && pressed(context, player, CONTROL_P1_A));
}

static bool asks_to_play(const ScreenContext *context, int player)
{
    bool action = pressed(context, player, CONTROL_P1_A) || pressed(context, player, CONTROL_P1_B);
    return pressed_start(context, player) || (action && context->view->settings->coins.free_play);
}

void start_on_press(ScreenContext *context)
{
    bool first_side = asks_to_play(context, 0) || context->menu.tapped;
    if (!first_side && !asks_to_play(context, 1))
        return;
    if (!screen_can_afford(context->view, 1)) {
        screen_sound(context, &sound_refuse);
        return;
    }
    Visit *visit = context->visit;
    GameSet offered = context->view->settings->cabinet.games;
    visit->second_side = !first_side;
    visit->wants_pair = pressed(context, 1, CONTROL_P1_START);
    if (!game_set_has(offered, visit->chosen))
        visit->chosen = game_set_next(offered, visit->chosen, 1);
    if (game_set_count(offered) == 1) {
        start_chosen_game(context);
        return;
    }
    screen_sound(context, &sound_confirm);
    context->next_screen = SCREEN_SELECT;
}

void start_chosen_game(ScreenContext *context)
{
    visit_begin(context->visit, &context->books);
    screen_sound(context, &sound_confirm);
    context->next_screen = SCREEN_PLAY;
}

void start_challenger_on_press(ScreenContext *context)
{
    Visit *visit = context->visit;
    /* Someone alone on the second side is joined from the first. */
    if (!visit_has_room(visit) || !pressed_start(context, visit->second_side ? 0 : 1))
        return;
    bool paid = screen_can_afford(context->view, 1);
    screen_sound(context, paid ? &sound_join : &sound_refuse);
    if (paid)
        visit_join(visit, &context->books);
}
