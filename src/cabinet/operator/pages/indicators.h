/* Pictures of the controls, lit or not, for the switch test and the control set-up. */
#pragma once

#include "base/short_text.h"
#include "cabinet/panel.h"
#include "gfx/canvas.h"

/* A player's stick, buttons and ball side by side, with their names. */
constexpr int INDICATORS_WIDTH = 172;
constexpr int INDICATORS_HEIGHT = 48;
constexpr int DOOR_INDICATORS_HEIGHT = 15;

/* Each is the colour that it is lit in, or 0. */
typedef struct {
    Colour controls[CONTROL_COUNT];
    Colour balls[MAX_PLAYERS];
    Point rolled[MAX_PLAYERS];
} Indicators;

/* Gives "Key 6 on usb-1.4" or the like. */
ShortText indicators_name_source(const Source *source);

void indicators_draw_player(Canvas canvas, Point at, const Indicators *indicators, int player);
/* Draws the coin door's four switches across the box. */
void indicators_draw_door(Canvas canvas, Rect box, const Indicators *indicators);
