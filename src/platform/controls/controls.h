/* The controls layer's interface: all evdev devices as one Panel. No call waits for a device. */
#pragma once

#include <stdio.h>

#include "cabinet/facts.h"
#include "cabinet/requests.h"
#include "cabinet/settings.h"
#include "platform/controls/reading.h"

typedef struct Controls Controls;

/* Opens every device and follows hot-plug. Returns nullptr only if its threads cannot start. */
[[nodiscard]] Controls *controls_open(const Settings *settings, Problem *problem);
/* Does the same, and tells the listener of each change as well. */
[[nodiscard]] Controls *controls_listen(const Settings *settings, const ControlsListener *listener,
                                        Problem *problem);
void controls_close(Controls *controls);

/* Takes new bindings and LED names. */
void controls_configure(Controls *controls, const Settings *settings);
/* Devices start grabbed. While they are released for another terminal, their events are ignored. */
void controls_grab(Controls *controls, bool grab);

void controls_read(Controls *controls, ControlsReading *reading);
void controls_facts(Controls *controls, ControlFacts *facts);
/* Sets the start lamps and queues the coin meter's pulses. */
void controls_drive_leds(Controls *controls, const Requests *requests);

/* Prints each device and what it is used for, for `sandcade devices`. */
void controls_list(FILE *out, const Settings *settings);
