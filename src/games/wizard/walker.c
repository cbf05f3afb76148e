#include "games/wizard/walker.h"

/* Tells whether a cell is rock, or sand with no gap between it and the rock below. */
static bool is_supported(const Field *field, int x, int y)
{
    while (field_at(field, x, y) == FIELD_SAND)
        y++;
    return field_at(field, x, y) == FIELD_ROCK;
}

typedef bool CellTest(const Field *field, int x, int y);

static bool is_rock(const Field *field, int x, int y)
{
    return field_at(field, x, y) == FIELD_ROCK;
}

/* Tells whether any cell of a row passes the test, across the wizard's columns on the screen. */
static bool row_has(const Walker *walker, const Field *field, int y, CellTest *test)
{
    for (int x = max_int(walker->x, field->left); x < walker->x + WALKER_WIDTH; x++) {
        if (test(field, x, y))
            return true;
    }
    return false;
}

static bool column_is_open(const Field *field, int x, int feet, CellTest *is_solid)
{
    for (int y = feet - 1; y >= feet - WALKER_HEIGHT; y--) {
        if (is_solid(field, x, y))
            return false;
    }
    return true;
}

static void stand_at(Walker *walker, int feet)
{
    walker->feet = fixed_from(feet);
    walker->fall = 0;
}

[[nodiscard]] static bool step_right(Walker *walker, const Field *field, CellTest *is_solid)
{
    int feet = fixed_floor(walker->feet);
    for (int rise = 0; rise <= WALKER_CLIMB; rise++) {
        if (row_has(walker, field, feet - rise - WALKER_HEIGHT, is_rock))
            return false;
        if (column_is_open(field, walker->x + WALKER_WIDTH, feet - rise, is_solid)) {
            if (rise > 0)
                stand_at(walker, feet - rise);
            walker->x++;
            return true;
        }
    }
    return false;
}

static void fall(Walker *walker, const Field *field)
{
    int from = fixed_floor(walker->feet);
    walker->fall = min_int(walker->fall + WALKER_GRAVITY, WALKER_TOP_SPEED);
    walker->feet += walker->fall;
    for (int y = from; y <= fixed_floor(walker->feet); y++) {
        if (row_has(walker, field, y, is_supported))
            stand_at(walker, y);
    }
}

void wizard_walker_move(Walker *walker, const Field *field, int columns)
{
    walker->blocked = false;
    /* He steps on to any sand that he can climb, and wades through any that is still moving. */
    for (int i = 0; i < columns && !walker->blocked; i++)
        walker->blocked = !step_right(walker, field, is_supported) &&
                          !step_right(walker, field, field_is_at_rest);

    /* Sand that has settled round the wizard's ankles lifts him one cell a step. */
    int feet = fixed_floor(walker->feet);
    if (!row_has(walker, field, feet - 1, is_supported))
        fall(walker, field);
    else if (!row_has(walker, field, feet - WALKER_HEIGHT - 1, is_rock))
        stand_at(walker, feet - 1);
}

bool wizard_walker_is_wedged(const Walker *walker, const Field *field)
{
    int head = walker_box(walker).y;
    for (int y = max_int(0, head - WALKER_CLIMB); walker->blocked && y < head; y++) {
        if (row_has(walker, field, y, is_rock))
            return true;
    }
    return false;
}
