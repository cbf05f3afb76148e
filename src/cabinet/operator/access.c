#include "cabinet/operator/access.h"

#include <string.h>

constexpr int MOST_DOUBLINGS = 10;

bool access_opens_without_pin(const Lock *lock, const Settings *settings)
{
    return settings->operator.hold_to_enter && settings->coins.free_play && !lock->test_switch_used;
}

bool access_window_is_running(const Access *access, const Facts *facts)
{
    return facts->display.lit && facts->controls.device_count > 0 &&
           access->window_ticks < ACCESS_WINDOW_TICKS;
}

bool access_menu_is_unlocked(const Access *access, const Saved *saved, const Facts *facts)
{
    return !saved->lock.pin[0] && access_window_is_running(access, facts) &&
           access_opens_without_pin(&saved->lock, &saved->preferences.effective);
}

int access_wait_ticks(const Access *access, const Lock *lock)
{
    if (!lock->wrong_guesses)
        return 0;
    int doubled = TICKS_PER_SECOND << min_int(lock->wrong_guesses, MOST_DOUBLINGS);
    return max_int(0, min_int(doubled, LONGEST_WAIT_TICKS) - access->guess_ticks);
}

bool access_try_pin(Access *access, Lock *lock, const char *guess)
{
    bool right = strcmp(guess, lock->pin) == 0;
    lock->wrong_guesses = right ? 0 : min_int(lock->wrong_guesses + 1, MAX_WRONG_GUESSES);
    access->guess_ticks = 0;
    return right;
}
