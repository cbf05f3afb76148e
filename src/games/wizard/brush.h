/* A player's cursor, and the tank of sand that it draws on. */
#pragma once

#include "games/game.h"
#include "sand/field.h"

constexpr int BRUSH_RADIUS = 3;
constexpr int TANK_CELLS = 10000;

/* The stick's speeds are in the units of a trackball's roll, for each tick. */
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
    Point last_aim; /* of a finger, on the screen */
    bool guided;    /* a hint's spot moved it on the last tick */
} Brush;

/* Returns an idle brush at that cell of the screen. */
Brush wizard_brush_at(Point cell);
Point wizard_brush_cell(const Brush *brush);
/* Returns how far the stick would move the brush on the next tick. */
int wizard_brush_stick_speed(const Brush *brush);

/* Returns what the brush would do with those buttons held. */
BrushMode wizard_brush_mode_for(const Brush *brush, unsigned held);

/* Moves the brush without painting. */
void wizard_brush_move(Brush *brush, const PlayerInput *input);
/* Moves the brush, and paints the whole way there. Returns how many cells changed. */
int wizard_brush_tick(Brush *brush, const PlayerInput *input, Field *field, Fixed *tank);

void wizard_tank_add(Fixed *tank, int cells);
/* Refills the tank by `rate` ticks' worth. An emptier tank refills more slowly. */
void wizard_tank_regain(Fixed *tank, int rate);
