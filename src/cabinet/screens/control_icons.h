/* Little moving pictures of the controls. */
#pragma once

#include "gfx/canvas.h"

constexpr int ICON_SIZE = 18;

typedef enum { ICON_STICK, ICON_TRACKBALL, ICON_BUTTON_A, ICON_BUTTON_B, ICON_FINGER } ControlIcon;

void control_icon_draw(Canvas canvas, Point at, ControlIcon icon, uint32_t tick);
