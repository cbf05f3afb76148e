/* Pictures of the controls, lit or not, for the switch test and the set-up wizard. */
#pragma once

#include "cabinet/panel.h"
#include "gfx/canvas.h"

/* A player's stick, buttons and ball side by side, with their names. */
constexpr int LAMPS_WIDTH = 172;
constexpr int LAMPS_HEIGHT = 48;
constexpr int DOOR_LAMPS_HEIGHT = 15;

/* Each is the colour that it is lit in, or 0. */
typedef struct {
    Colour controls[CONTROL_COUNT];
    Colour balls[MAX_PLAYERS];
    Point rolled[MAX_PLAYERS];
} Lamps;

void lamps_draw_player(Canvas canvas, Point at, const Lamps *lamps, int player);
/* The coin door's four switches, across the box. */
void lamps_draw_door(Canvas canvas, Rect box, const Lamps *lamps);
