/* How the cabinet asks to be played: in words, and with its start lamps. */
#pragma once

#include "cabinet/screens/screen.h"

/* INSERT COIN, PRESS START or whatever these controls need. */
const char *start_prompt(const ScreenView *view);

bool start_lamp_blink(const ScreenView *view);
/* Blinks the start lamps for as many players as could start. */
void start_lamps_invite(ScreenContext *context);

/* Gold that swells to white, for whatever asks to be pressed. */
Colour prompt_colour(const ScreenView *view);
