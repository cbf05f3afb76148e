/* A player's cursor, and the tank of sand that it draws on. */
#pragma once

#include "games/game.h"
#include "sand/field.h"

constexpr int BRUSH_RADIUS = 3;
constexpr int TANK_CELLS = 10000;

/* In the units of a trackball's roll, a tick. */
constexpr int STICK_SLOWEST = ROLL_PER_CELL;
constexpr int STICK_FASTEST = 4 * ROLL_PER_CELL;
constexpr int STICK_RAMP_TICKS = 10;

typedef enum { BRUSH_IDLE, BRUSH_CONJURING, BRUSH_ERASING } BrushMode;

typedef struct {
    Point fine;      /* on the screen, in the units of a trackball's roll */
    int stick_ticks; /* how long the stick has been held over */
    bool finger_erases;
    BrushMode mode;
    Point last_dab; /* in the world */
} Brush;

/* At that cell of the screen. */
Brush wizard_brush_at(Point cell);
Point wizard_brush_cell(const Brush *brush);
/* What the stick would move it by on the next tick. */
int wizard_brush_stick_speed(const Brush *brush);

/* Moves it, and paints the whole way there. Returns how many cells changed. */
int wizard_brush_tick(Brush *brush, const PlayerInput *input, Field *field, Fixed *tank);

void wizard_tank_add(Fixed *tank, int cells);
/* `rate` ticks' worth, which is less the emptier it is. */
void wizard_tank_regain(Fixed *tank, int rate);
