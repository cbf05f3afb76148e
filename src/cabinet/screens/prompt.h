/* How the cabinet asks to be played: in words, and with its start lamps. */
#pragma once

#include "cabinet/cabinet.h"

/* INSERT COIN, PRESS START or whatever these controls need. */
const char *start_prompt(const Cabinet *cabinet);

bool start_lamp_blink(const Cabinet *cabinet);
/* Blinks the start lamps for as many players as could start. */
void start_lamps_invite(Cabinet *cabinet);

/* Gold that swells to white, for whatever asks to be pressed. */
Colour prompt_colour(const Cabinet *cabinet);
