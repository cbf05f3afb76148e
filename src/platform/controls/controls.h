/* Every evdev device as one panel, drained on a thread of its own. No call here waits for one. */
#pragma once

#include <stdio.h>

#include "cabinet/facts.h"
#include "cabinet/requests.h"
#include "cabinet/settings.h"
#include "platform/clock.h"

typedef struct Controls Controls;

/* What happened since the last read. */
typedef struct {
    Panel panel;        /* its pointer's `at` is 0 to TOUCH_RANGE - 1 across the unturned screen */
    Micros first_event; /* the kernel's time of the earliest press or roll; 0 for none */
    bool escape;        /* Esc on a keyboard */
    bool power_button;  /* a real one, on a grabbed device */
    int console;        /* Ctrl+Alt+Fn asked for virtual terminal n; else 0 */
} ControlsReading;

enum { TOUCH_RANGE = 1 << 15 };

/* Follows hot-plug from then on. NULL only if the thread cannot start. */
Controls *controls_open(const Settings *settings, Problem *problem);
void controls_close(Controls *controls);

/* Takes new bindings and LED names. */
void controls_configure(Controls *controls, const Settings *settings);
/* Devices start grabbed. Letting go, for another virtual terminal, also ignores their events. */
void controls_grab(Controls *controls, bool grab);

void controls_read(Controls *controls, ControlsReading *reading);
void controls_facts(Controls *controls, ControlFacts *facts);
/* Sets the start lamps and queues the coin meter's pulses. */
void controls_drive_leds(Controls *controls, const Requests *requests);

/* For `sandcade devices`. */
void controls_list(FILE *out, const Settings *settings);
