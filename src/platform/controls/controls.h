/* The controls layer's interface: all evdev devices as one Panel. No call waits for a device. */
#pragma once

#include <stdio.h>

#include "cabinet/coin_door.h"
#include "cabinet/facts.h"
#include "cabinet/requests.h"
#include "cabinet/settings.h"
#include "platform/controls/reading.h"

typedef struct Controls Controls;

typedef struct {
    const Settings *settings;
    CoinDoorRules coin_door;          /* zeroed, it lets every device give coins */
    bool under_service;               /* systemd keeps the devices open across a restart */
    const ControlsListener *listener; /* may be nullptr */
} ControlsSetup;

/* Opens every device and follows hot-plug. */
[[nodiscard]] Controls *controls_start(const ControlsSetup *setup);
void controls_stop(Controls *controls);

void controls_configure(Controls *controls, const Settings *settings);
/* This costs next to nothing if the rules have not changed, so it can be called every tick. */
void controls_set_coin_door(Controls *controls, const CoinDoorRules *rules);
/* Devices start grabbed. While they are released for another terminal, their events are ignored. */
void controls_grab(Controls *controls, bool grab);

void controls_read(Controls *controls, ControlsReading *reading);
void controls_facts(Controls *controls, ControlFacts *facts);
/* Sets the start lamps and queues the coin meter's pulses. */
void controls_drive_leds(Controls *controls, const Requests *requests);

/* Prints each device and what it is used for, for `sandcade devices`. */
void controls_list(FILE *out, const Settings *settings);
