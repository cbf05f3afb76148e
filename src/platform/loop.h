/* The frame loop: joins a cabinet to the screen, the controls and the sound card until it stops. */
#pragma once

#include "platform/audio/audio.h"
#include "platform/controls/controls.h"
#include "platform/display/console.h"
#include "platform/display/display.h"
#include "store/runner.h"

typedef struct {
    bool under_service;
    int signals; /* from loop_catch_signals() */
    Runner *runner;
    Console console;
    Display *display;
    Controls *controls;
    Audio *audio;
    Problem failure; /* why the loop gave up, if it did */
} Machine;

/* Call before any thread starts, so that all of them block these signals. */
[[nodiscard]] int loop_catch_signals();

/* Runs until it is told to stop, and returns what should become of the machine. */
PowerRequest loop_run(Machine *machine);

/* Passes the cabinet any coins that have come in since the loop's last tick. */
void loop_take_last_coins(Machine *machine);
