/* Gamepads in the preview, through SDL's game controller support, which knows their layouts. */
#pragma once

#include <SDL.h>

#include "cabinet/panel.h"
#include "platform/controls/axis.h"

typedef struct {
    SDL_GameController *controller; /* nullptr while this player has none */
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    Axis x, y; /* the left stick */
} Gamepad;

/* This starts zeroed. Each pad goes to the first player who has none. */
typedef struct {
    Gamepad of[MAX_PLAYERS];
} Gamepads;

/* Starts SDL's support. If that fails, it logs why, and the keyboard and mouse still work. */
void gamepads_open();
void gamepads_close(Gamepads *gamepads);

/* Takes a pad's arrival, departure, button or stick, and ignores any other event. */
void gamepads_take(Gamepads *gamepads, const SDL_Event *event);
bool gamepads_hold(const Gamepads *gamepads, Control control);
