/* Sticks, trackballs and fingers, reduced to what a menu needs. */
#pragma once

#include "cabinet/panel.h"

typedef struct {
    int dx, dy;   /* -1, 0 or 1: a push, its repeats, or enough of a roll */
    bool confirm; /* A or Start */
    bool back;    /* B */
    bool tapped;  /* a finger came down, on the canvas at `at` */
    Point at;
    bool any; /* a player touched something */
} MenuInput;

/* What is carried from tick to tick, for repeats and slow rolls. It starts zeroed. */
typedef struct {
    int held_ticks;
    Point rolled;
} MenuReader;

/* Either player's controls work. `speed` is the trackball.speed setting. */
MenuInput menu_input_read(MenuReader *reader, const Panel *panel, int speed);
