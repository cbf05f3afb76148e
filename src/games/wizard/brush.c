#include "games/wizard/brush.h"

Brush wizard_brush_at(Point cell)
{
    return (Brush){.fine = {cell.x * ROLL_PER_CELL + ROLL_PER_CELL / 2,
                            cell.y * ROLL_PER_CELL + ROLL_PER_CELL / 2}};
}

Point wizard_brush_cell(const Brush *brush)
{
    return (Point){brush->fine.x / ROLL_PER_CELL, brush->fine.y / ROLL_PER_CELL};
}

int wizard_brush_stick_speed(const Brush *brush)
{
    return STICK_SLOWEST + (STICK_FASTEST - STICK_SLOWEST) * brush->stick_ticks / STICK_RAMP_TICKS;
}

void wizard_brush_move(Brush *brush, const PlayerInput *input)
{
    Point push = buttons_direction(input->held);
    int speed = wizard_brush_stick_speed(brush);
    brush->stick_ticks = push.x || push.y ? min_int(brush->stick_ticks + 1, STICK_RAMP_TICKS) : 0;

    Point to = {brush->fine.x + push.x * speed + input->roll_x,
                brush->fine.y + push.y * speed + input->roll_y};
    if (input->aiming)
        to = wizard_brush_at((Point){input->aim_x, input->aim_y}).fine;
    brush->fine = (Point){clamp_int(to.x, 0, FIELD_WIDTH * ROLL_PER_CELL - 1),
                          clamp_int(to.y, 0, FIELD_HEIGHT * ROLL_PER_CELL - 1)};
}

BrushMode wizard_brush_mode_for(const Brush *brush, unsigned held)
{
    if (held & BUTTON_B || (held & BUTTON_FINGER && brush->finger_erases))
        return BRUSH_ERASING;
    return held & (BUTTON_A | BUTTON_FINGER) ? BRUSH_CONJURING : BRUSH_IDLE;
}

static bool paint_cell(BrushMode mode, Field *field, Fixed *tank, int x, int y)
{
    if (mode == BRUSH_ERASING)
        return field_put(field, x, y, FIELD_EMPTY);
    if (*tank < FIXED_ONE || !field_put(field, x, y, FIELD_SAND))
        return false;
    *tank -= FIXED_ONE;
    return true;
}

static int dab(BrushMode mode, Field *field, Fixed *tank, Point centre)
{
    int changed = 0;
    for (int dy = BRUSH_RADIUS; dy >= -BRUSH_RADIUS; dy--) {
        for (int dx = -BRUSH_RADIUS; dx <= BRUSH_RADIUS; dx++) {
            if (dx * dx + dy * dy <= BRUSH_RADIUS * BRUSH_RADIUS)
                changed += paint_cell(mode, field, tank, centre.x + dx, centre.y + dy);
        }
    }
    return changed;
}

static int stroke(BrushMode mode, Field *field, Fixed *tank, Point from, Point to)
{
    int dabs = max_int(1, max_int(abs(to.x - from.x), abs(to.y - from.y)));
    int changed = 0;
    for (int i = 1; i <= dabs; i++) {
        Point at = {from.x + (to.x - from.x) * i / dabs, from.y + (to.y - from.y) * i / dabs};
        changed += dab(mode, field, tank, at);
    }
    return changed;
}

int wizard_brush_tick(Brush *brush, const PlayerInput *input, Field *field, Fixed *tank)
{
    wizard_brush_move(brush, input);
    if (input->pressed & BUTTON_SWITCH)
        brush->finger_erases = !brush->finger_erases;

    BrushMode mode = wizard_brush_mode_for(brush, input->held);
    Point cell = wizard_brush_cell(brush);
    Point to = {field->left + cell.x, cell.y};
    bool joined = mode == brush->mode && !(input->pressed & BUTTON_FINGER);
    Point from = joined ? brush->last_dab : to;
    brush->mode = mode;
    brush->last_dab = to;
    return mode == BRUSH_IDLE ? 0 : stroke(mode, field, tank, from, to);
}

void wizard_tank_add(Fixed *tank, int cells)
{
    *tank = min_int(*tank + fixed_from(cells), fixed_from(TANK_CELLS));
}

void wizard_tank_regain(Fixed *tank, int rate)
{
    int spent = TANK_CELLS - fixed_floor(*tank);
    *tank = min_int(*tank + FIXED(0.5) * TANK_CELLS / (TANK_CELLS + spent) * rate,
                    fixed_from(TANK_CELLS));
}
