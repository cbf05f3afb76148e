/* What the controls layer reports: a reading for each tick, and a listener for each change. */
#pragma once

#include "cabinet/panel.h"
#include "cabinet/touch_calibration.h"
#include "os/clock.h"

/* Everything that has happened since the last reading. */
typedef struct {
    Panel panel;        /* its pointer's `at` is 0 to TOUCH_RANGE - 1 across the unturned screen */
    Micros first_event; /* the kernel's time of a player's first move; 0 for none */
    bool escape;        /* Esc was let go, on a keyboard */
    bool select_and_start; /* one player pressed both, which asks to go back to a front end */
    bool power_button;     /* a real one, on a grabbed device */
    int console;           /* Ctrl+Alt+Fn asked for virtual terminal n; else 0 */
} ControlsReading;

/* The input thread calls these functions, in the order that the changes happened. */
typedef struct {
    void (*control)(Control control, bool down);
    void (*roll)(int player, Point counts);
    void (*touch)(Point at, bool down);     /* `at` is as in a reading */
    void (*unmapped)(const Source *source); /* pressed, to no effect */
} ControlsListener;
