/* The ways into the operator menu: the test switch, and holding two buttons. */
#include "cabinet/operator/operator.h"
#include "cabinet/sounds.h"

/* A test switch held this long is a latching one. Inside the menu a press may linger. */
constexpr int OPENING_LATCH_TICKS = TICKS_PER_SECOND;
constexpr int LATER_LATCH_TICKS = 3 * TICKS_PER_SECOND;
constexpr int SECOND_BUTTON_TICKS = TICKS_PER_SECOND;

static void clear_forgotten_pin(PageContext *context)
{
    Lock *lock = &context->saved->lock;
    if (!context->view->settings->operator.clear_pin || (lock->pin_was_cleared && !lock->pin[0]))
        return;
    *lock = (Lock){.test_switch_used = lock->test_switch_used, .pin_was_cleared = true};
    context->requests->save = true;
}

static void let_in(PageContext *context, ScreenId screen, InputMethod method)
{
    context->menu->navigation = (Navigation){.method = method};
    context->menu->access.two_key_ticks = context->menu->access.finger_ticks = 0;
    context->menu->price_is_open = false;
    context->next_screen = screen;
}

static void watch_switch_from_outside(PageContext *context)
{
    /* A switch that is latched on at start-up is held without ever having been pressed. */
    if (!context->view->panel->presses[CONTROL_TEST] &&
        context->menu->held.ticks[CONTROL_TEST] != 1)
        return;
    context->requests->save |= !context->saved->lock.test_switch_used;
    context->saved->lock.test_switch_used = true;
    context->menu->access.switch_opened = true;
    context->menu->access.latched = false;
    let_in(context, SCREEN_OPERATOR, METHOD_SWITCHES);
}

static void watch_switch_from_inside(PageContext *context)
{
    Access *access = &context->menu->access;
    int held_ticks = context->menu->held.ticks[CONTROL_TEST];
    bool rebinding = MENU_TOP(context)->page->learns_inputs;
    if (held_ticks) {
        access->latched |=
            held_ticks >= (access->switch_opened ? OPENING_LATCH_TICKS : LATER_LATCH_TICKS);
        access->latched |= access->switch_opened && context->view->panel->presses[CONTROL_SERVICE];
    } else {
        if (access->latched && !rebinding)
            context->next_screen = SCREEN_ATTRACT;
        access->latched = access->switch_opened = false;
    }
    if (context->view->panel->presses[CONTROL_TEST] && !rebinding &&
        !context->saved->lock.test_switch_used)
        context->saved->lock.test_switch_used = context->requests->save = true;
}

/*
 * A test key that is not the coin door's needs the PIN. It never interrupts a game, whose refund
 * would be a free one. After a forgotten PIN has been cleared it opens the menu, to set a new one.
 */
static void watch_other_test_key(PageContext *context)
{
    const Lock *lock = &context->saved->lock;
    if (!context->view->panel->refused[CONTROL_TEST] ||
        screen_is_players_own(context->view->screen))
        return;
    if (lock->pin[0])
        let_in(context, SCREEN_PIN, METHOD_STICK);
    else if (lock->pin_was_cleared)
        let_in(context, SCREEN_OPERATOR, METHOD_STICK);
    else
        menu_sound(context, &sound_refuse);
}

/*
 * On free play the first of the two buttons starts a game, so a hold must carry on into one. A hold
 * never begins in a game, because players hold two buttons too.
 */
static bool hold_counts(PageContext *context)
{
    Access *access = &context->menu->access;
    int buttons = held_inputs_buttons(&context->menu->held);
    if (!screen_is_players_own(context->view->screen))
        access->before_game = buttons > 0;
    else if (context->view->screen_ticks < SECOND_BUTTON_TICKS)
        access->before_game &= buttons > 0;
    else
        access->before_game &= buttons >= 2 && !held_inputs_key_changed(context->view->panel, true);
    return buttons >= 2 && access->before_game && context->view->settings->operator.hold_to_enter;
}

static void watch_hold(PageContext *context)
{
    Access *access = &context->menu->access;
    const HeldInputs *held = &context->menu->held;
    int needed = held->still && !held->corner ? ACCESS_ANYWHERE_TICKS : ACCESS_HOLD_TICKS;
    access->hold_ticks = hold_counts(context) ? min_int(access->hold_ticks, needed) + 1 : 0;
    if (access->hold_ticks == 1)
        access->hold_in_time =
            access_menu_is_unlocked(access, context->saved, context->view->facts);
    if (access->hold_ticks != needed)
        return;
    const Lock *lock = &context->saved->lock;
    InputMethod method = held->corner || held->still ? METHOD_FINGER : METHOD_STICK;
    if (lock->pin[0])
        let_in(context, SCREEN_PIN, method);
    else if (access->hold_in_time && access_opens_without_pin(lock, context->view->settings))
        let_in(context, SCREEN_OPERATOR, method);
}

void operator_watch_ways_in(PageContext *context)
{
    Access *access = &context->menu->access;
    held_inputs_tick(&context->menu->held, context->view->panel, context->view->canvas);
    clear_forgotten_pin(context);
    if (context->view->screen != SCREEN_OPERATOR && context->view->screen != SCREEN_PIN) {
        watch_hold(context);
        watch_other_test_key(context);
    }
    if (context->view->screen == SCREEN_OPERATOR)
        watch_switch_from_inside(context);
    else
        watch_switch_from_outside(context);
    access->window_ticks += access_window_is_running(access, context->view->facts);
    access->guess_ticks += access->guess_ticks < LONGEST_WAIT_TICKS;
}
