/* The layout of game select: large cards for the first two games, and tiles for the rest. */
#pragma once

#include "games/games.h"

/* Only a card has a moving picture, so the cost of the screen does not grow with the games. */
constexpr int SELECT_CARDS = 2;

typedef struct {
    Rect places[MAX_GAMES];
    int count;
    Rect goal; /* for the words that explain the game under the cursor */
    Rect exit; /* for the Back or Quit button */
} SelectLayout;

/* Lays out from 1 to MAX_GAMES games on a menu canvas. */
SelectLayout select_layout(Size canvas, int count);
/* Gives the nearest place in the row above (-1) or below (1), or -1 if there is no such row. */
int select_layout_step(const SelectLayout *layout, int from, int dy);
