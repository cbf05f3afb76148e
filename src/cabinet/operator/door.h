/* The ways into the operator menu: the test switch, and holding two buttons. */
#pragma once

#include "cabinet/saved.h"

constexpr int DOOR_HOLD_TICKS = 5 * TICKS_PER_SECOND;
constexpr int DOOR_WINDOW_TICKS = 30 * TICKS_PER_SECOND;

/* Starts zeroed. */
typedef struct {
    int window_ticks;   /* spent with both picture and controls; stops at DOOR_WINDOW_TICKS */
    int hold_ticks;     /* of two buttons */
    bool hold_in_time;  /* they went down while no PIN was needed */
    bool before_game;   /* a button now held was down before the game began */
    int rescue_ticks;   /* of two raw keys inside the menu, which starts the set-up wizard */
    bool switch_opened; /* the test switch opened the menu, and has not been let go since */
    bool latched;
    int guess_ticks; /* since start-up or the last wrong PIN */
} Door;

/* Whether, with no PIN, these settings would still let two buttons open the menu after a boot. */
bool door_opens_without_pin(const Lock *lock, const Settings *settings);

/* Until the next PIN may be tried. */
int door_wait_ticks(const Door *door, const Lock *lock);
/* Counts a wrong guess. */
bool door_try_pin(Door *door, Lock *lock, const char *guess);
