/* The one palette and style of panel that every screen and game shares. */
#pragma once

#include "gfx/text.h"

constexpr Colour THEME_INK = 0x0b0718;    /* outlines and the darkest ground */
constexpr Colour THEME_NIGHT = 0x1a1040;  /* backgrounds */
constexpr Colour THEME_PANEL = 0x241650;  /* inside a panel */
constexpr Colour THEME_DUSK = 0x5b3f94;   /* a panel's edge, and what is switched off */
constexpr Colour THEME_MUTED = 0xa893d6;  /* labels */
constexpr Colour THEME_TEXT = 0xfff4dc;   /* values and prose */
constexpr Colour THEME_SAND = 0xe3b56f;   /* headings */
constexpr Colour THEME_GOLD = 0xffd23f;   /* what is chosen, and rewards */
constexpr Colour THEME_EMBER = 0xf2762e;  /* accents */
constexpr Colour THEME_DANGER = 0xff4060; /* warnings */
constexpr Colour THEME_OASIS = 0x3fe0d0;  /* what is well; player 1 */
constexpr Colour THEME_ROSE = 0xff8fd0;   /* player 2 */

static inline Colour theme_player(int player)
{
    return player == 0 ? THEME_OASIS : THEME_ROSE;
}

/* A dark plate with clipped corners and a one-pixel edge, usually THEME_DUSK. */
void theme_panel(Canvas canvas, Rect rect, Colour edge);

/* An outlined bar, filled from the left to value / limit. */
void theme_meter(Canvas canvas, Rect rect, int value, int limit, Colour colour);

/* Swells from 0 to OPAQUE and back once in `period` ticks. */
int theme_pulse(uint32_t tick, int period);

/* A score with its thousands marked, as in 12,345. */
typedef struct {
    char text[16];
} ScoreText;
ScoreText theme_score(uint32_t score);
