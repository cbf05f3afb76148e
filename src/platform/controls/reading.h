/* What the controls have to tell. */
#pragma once

#include "cabinet/panel.h"
#include "cabinet/touch_calibration.h"
#include "os/clock.h"

/* What happened since the last read. */
typedef struct {
    Panel panel;        /* its pointer's `at` is 0 to TOUCH_RANGE - 1 across the unturned screen */
    Micros first_event; /* the kernel's time of the earliest press or roll; 0 for none */
    bool escape;        /* Esc was let go, on a keyboard */
    bool power_button;  /* a real one, on a grabbed device */
    int console;        /* Ctrl+Alt+Fn asked for virtual terminal n; else 0 */
} ControlsReading;

/* Hears of each change in the order that it happened, on the thread that drains the devices. */
typedef struct {
    void (*control)(Control control, bool down);
    void (*roll)(int player, Point counts);
    void (*unmapped)(const Source *source); /* pressed, to no effect */
} ControlsListener;
