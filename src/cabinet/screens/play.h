/* A player's game: its how-to card, its countdown, and then the game itself. */
#pragma once

#include "cabinet/screens/screen.h"

typedef struct {
    int quit_ticks; /* for which a finger has held the quit button */
} Play;

extern const Screen play_screen;
