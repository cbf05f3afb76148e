/* The palette that every screen and game shares. */
#pragma once

#include "gfx/canvas.h"

constexpr Colour THEME_INK = 0x0b0718;    /* outlines and the darkest ground */
constexpr Colour THEME_NIGHT = 0x1a1040;  /* backgrounds */
constexpr Colour THEME_BOX = 0x241650;    /* inside a box */
constexpr Colour THEME_DUSK = 0x5b3f94;   /* a box's edge, and what is switched off */
constexpr Colour THEME_MUTED = 0xa893d6;  /* labels */
constexpr Colour THEME_TEXT = 0xfff4dc;   /* values and prose */
constexpr Colour THEME_SAND = 0xe3b56f;   /* headings */
constexpr Colour THEME_GOLD = 0xffd23f;   /* what is chosen, and rewards */
constexpr Colour THEME_EMBER = 0xf2762e;  /* accents */
constexpr Colour THEME_DANGER = 0xff4060; /* warnings */
constexpr Colour THEME_OASIS = 0x3fe0d0;  /* what is well; player 1 */
constexpr Colour THEME_ROSE = 0xff8fd0;   /* player 2 */
