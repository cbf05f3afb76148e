/* The line along the bottom of the screen: what to do next, and the credits. */
#pragma once

#include "cabinet/cabinet.h"

enum { STRIP_HEIGHT = 10, COIN_GLOW_TICKS = 2 * TICKS_PER_SECOND };

/* INSERT COIN, PRESS START or whatever these controls need. */
const char *start_prompt(const Cabinet *cabinet);

bool start_lamp_blink(const Cabinet *cabinet);
/* Blinks the start lamps for as many players as could start. */
void start_lamps_invite(Cabinet *cabinet);

/* `caption` and `prompt` may be NULL. */
void strip_draw(const Cabinet *cabinet, Canvas canvas, const char *caption, const char *prompt);

/* Gold that swells to white, for whatever asks to be pressed. */
Colour prompt_colour(const Cabinet *cabinet);
