#include "cabinet/operator/door.h"

#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/pages/pages.h"

/* A test switch held this long is a latching one. Inside the menu a press may linger. */
constexpr int OPENING_LATCH_TICKS = TICKS_PER_SECOND;
constexpr int LATER_LATCH_TICKS = 3 * TICKS_PER_SECOND;
constexpr int SECOND_BUTTON_TICKS = TICKS_PER_SECOND;
constexpr int LONGEST_WAIT_TICKS = 10 * TICKS_PER_MINUTE;
constexpr int MOST_DOUBLINGS = 10;

bool door_opens_without_pin(const Lock *lock, const Settings *settings)
{
    return settings->operator.hold_to_enter && settings->coins.free_play && !lock->test_switch_used;
}

static bool window_is_running(const Cabinet *cabinet)
{
    return cabinet->facts.display.lit && cabinet->facts.controls.device_count > 0 &&
           cabinet->staff.door.window_ticks < DOOR_WINDOW_TICKS;
}

bool operator_door_is_open(const Cabinet *cabinet)
{
    const Lock *lock = &cabinet->saved.lock;
    return !lock->pin[0] && door_opens_without_pin(lock, cabinet_settings(cabinet)) &&
           window_is_running(cabinet);
}

int door_wait_ticks(const Door *door, const Lock *lock)
{
    if (!lock->wrong_guesses)
        return 0;
    int doubled = TICKS_PER_SECOND << min_int(lock->wrong_guesses, MOST_DOUBLINGS);
    return max_int(0, min_int(doubled, LONGEST_WAIT_TICKS) - door->guess_ticks);
}

bool door_try_pin(Door *door, Lock *lock, const char *guess)
{
    bool right = strcmp(guess, lock->pin) == 0;
    lock->wrong_guesses = right ? 0 : min_int(lock->wrong_guesses + 1, MAX_WRONG_GUESSES);
    door->guess_ticks = 0;
    return right;
}

static void clear_forgotten_pin(Cabinet *cabinet)
{
    Lock *lock = &cabinet->saved.lock;
    if (!cabinet_settings(cabinet)->operator.clear_pin || !lock->pin[0])
        return;
    *lock = (Lock){.test_switch_used = lock->test_switch_used};
    cabinet->requests.save = true;
}

static void open_door(Cabinet *cabinet, ScreenId screen, Means means)
{
    cabinet->staff.steering = (Steering){.means = means};
    cabinet->staff.door.rescue_ticks = 0;
    cabinet_show(cabinet, screen);
}

static void watch_switch_from_outside(Cabinet *cabinet)
{
    /* A switch that is latched on at start-up is held without ever having been pressed. */
    if (!cabinet->panel.presses[CONTROL_TEST] && cabinet->staff.holds.ticks[CONTROL_TEST] != 1)
        return;
    cabinet->requests.save |= !cabinet->saved.lock.test_switch_used;
    cabinet->saved.lock.test_switch_used = true;
    cabinet->staff.door.switch_opened = true;
    cabinet->staff.door.latched = false;
    open_door(cabinet, SCREEN_OPERATOR, MEANS_SWITCHES);
}

static void watch_switch_from_inside(Cabinet *cabinet)
{
    Door *door = &cabinet->staff.door;
    int held_ticks = cabinet->staff.holds.ticks[CONTROL_TEST];
    /* To the wizard, whatever is now mapped to test is a switch like any other. */
    bool rebinding = menu_page(cabinet) == &page_rebind;
    if (held_ticks) {
        door->latched |=
            held_ticks >= (door->switch_opened ? OPENING_LATCH_TICKS : LATER_LATCH_TICKS);
        door->latched |= door->switch_opened && cabinet->panel.presses[CONTROL_SERVICE];
    } else {
        if (door->latched && !rebinding)
            cabinet_show(cabinet, SCREEN_ATTRACT);
        door->latched = door->switch_opened = false;
    }
    if (cabinet->panel.presses[CONTROL_TEST] && !rebinding && !cabinet->saved.lock.test_switch_used)
        cabinet->saved.lock.test_switch_used = cabinet->requests.save = true;
}

static bool someone_is_playing(const Cabinet *cabinet)
{
    return cabinet->screen == SCREEN_PLAY || cabinet->screen == SCREEN_GAME_OVER ||
           cabinet->screen == SCREEN_INITIALS;
}

/*
 * In free play the first of the two buttons starts a game, so a hold must carry on into one. But it
 * never begins there: players hold two buttons too.
 */
static bool hold_counts(Cabinet *cabinet)
{
    Door *door = &cabinet->staff.door;
    int buttons = holds_buttons(&cabinet->staff.holds);
    if (!someone_is_playing(cabinet))
        door->before_game = buttons > 0;
    else if (cabinet->screen_ticks < SECOND_BUTTON_TICKS)
        door->before_game &= buttons > 0;
    else
        door->before_game &= buttons >= 2 && !holds_key_changed(&cabinet->panel, true);
    return buttons >= 2 && door->before_game && cabinet_settings(cabinet)->operator.hold_to_enter;
}

static void watch_hold(Cabinet *cabinet)
{
    Door *door = &cabinet->staff.door;
    door->hold_ticks = hold_counts(cabinet) ? min_int(door->hold_ticks, DOOR_HOLD_TICKS) + 1 : 0;
    if (door->hold_ticks == 1)
        door->hold_in_time = operator_door_is_open(cabinet);
    if (door->hold_ticks != DOOR_HOLD_TICKS)
        return;
    const Lock *lock = &cabinet->saved.lock;
    Means means = cabinet->staff.holds.corner ? MEANS_FINGER : MEANS_STICK;
    if (lock->pin[0])
        open_door(cabinet, SCREEN_PIN, means);
    else if (door->hold_in_time && door_opens_without_pin(lock, cabinet_settings(cabinet)))
        open_door(cabinet, SCREEN_OPERATOR, means);
}

void operator_watch_door(Cabinet *cabinet)
{
    Door *door = &cabinet->staff.door;
    holds_tick(&cabinet->staff.holds, &cabinet->panel, cabinet_canvas_size(cabinet));
    clear_forgotten_pin(cabinet);
    if (cabinet->screen != SCREEN_OPERATOR && cabinet->screen != SCREEN_PIN)
        watch_hold(cabinet);
    if (cabinet->screen == SCREEN_OPERATOR)
        watch_switch_from_inside(cabinet);
    else
        watch_switch_from_outside(cabinet);
    door->window_ticks += window_is_running(cabinet);
    door->guess_ticks += door->guess_ticks < LONGEST_WAIT_TICKS;
}
