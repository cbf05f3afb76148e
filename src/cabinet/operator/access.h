/* The rules of who may open the operator menu, and the timers behind them. */
#pragma once

#include "cabinet/facts.h"
#include "cabinet/saved.h"

constexpr int ACCESS_HOLD_TICKS = 5 * TICKS_PER_SECOND;
/* A screen that uses only part of its range has no corner, so a longer hold works anywhere. */
constexpr int ACCESS_ANYWHERE_TICKS = 2 * ACCESS_HOLD_TICKS;
constexpr int ACCESS_WINDOW_TICKS = 30 * TICKS_PER_SECOND;
constexpr int LONGEST_WAIT_TICKS = 10 * TICKS_PER_MINUTE;

/* Starts zeroed. */
typedef struct {
    int window_ticks;   /* spent with both picture and controls; stops at ACCESS_WINDOW_TICKS */
    int hold_ticks;     /* of two buttons */
    bool hold_in_time;  /* they went down while no PIN was needed */
    bool before_game;   /* a button now held was down before the game began */
    int two_key_ticks;  /* of two raw keys inside the menu, which starts the control set-up */
    int finger_ticks;   /* of a still finger inside the menu, which starts touch calibration */
    bool switch_opened; /* the test switch opened the menu, and has not been let go since */
    bool latched;
    int guess_ticks; /* since start-up or the last wrong PIN */
} Access;

/* Whether, with no PIN, these settings would still let two buttons open the menu after a boot. */
bool access_opens_without_pin(const Lock *lock, const Settings *settings);

/* Whether this tick counts towards the time after a boot in which they do. */
bool access_window_is_running(const Access *access, const Facts *facts);
/* Whether holding two buttons would open the menu now with no PIN. The title screen says so. */
bool access_menu_is_unlocked(const Access *access, const Saved *saved, const Facts *facts);

/* Gives the time until the next PIN may be tried. */
int access_wait_ticks(const Access *access, const Lock *lock);
/* Says whether the guess is right, and counts it if it is not. */
[[nodiscard]] bool access_try_pin(Access *access, Lock *lock, const char *guess);
