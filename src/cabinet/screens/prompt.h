/* How the cabinet asks to be played: in words, and with its start lamps. */
#pragma once

#include "cabinet/screens/screen.h"

/* Gives PRESS START, or whatever these controls need instead. */
const char *start_control_prompt(const ScreenView *view);
/* Gives the same, or INSERT COIN while a game cannot be paid for. */
const char *start_prompt(const ScreenView *view);
/* Gives the invitation to a second player, or nullptr when nobody could join. */
const char *join_prompt(const ScreenView *view);

bool start_lamp_blink(const ScreenView *view);
/* Blinks the start lamps for as many players as could start. */
void start_lamps_invite(ScreenContext *context);

/* Gold that swells to white, for whatever asks to be pressed. */
Colour prompt_colour(const ScreenView *view);
