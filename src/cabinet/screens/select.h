/* Game select. Nothing is paid until a game is chosen. */
#pragma once

#include "cabinet/screens/screen.h"

typedef struct {
    bool on_quit; /* the cursor is on Quit, which is there only when a front end started us */
} Select;

extern const Screen select_screen;
