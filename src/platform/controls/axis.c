#include "platform/controls/axis.h"

#include <stdlib.h>

/* Both are shares of a stick's travel. The gap keeps a wavering stick from chattering. */
constexpr int PUSH_PER_CENT = 55;
constexpr int RELEASE_PER_CENT = 45;

static int64_t middle(const Axis *axis)
{
    return axis->low + (axis->high - axis->low) / 2;
}

Axis axis_start(const struct input_absinfo *range, bool centred)
{
    Axis axis = {.low = range->minimum, .rest = range->value, .high = range->maximum};
    int64_t end_zone = (axis.high - axis.low) / 8;
    bool at_an_end = axis.rest <= axis.low + end_zone || axis.rest >= axis.high - end_zone;
    bool outside = axis.rest < axis.low || axis.rest > axis.high;
    if (outside || (at_an_end && centred))
        axis.rest = middle(&axis);
    else if (at_an_end) {
        axis.rest = axis.rest > middle(&axis) ? axis.high : axis.low;
        axis.may_be_unreported = range->value == 0;
    }
    return axis;
}

int axis_move(Axis *axis, int value)
{
    if (axis->may_be_unreported && axis->high - axis->low > 1 &&
        llabs(value - middle(axis)) <= (axis->high - axis->low) / 64)
        axis->rest = value;
    axis->may_be_unreported = false;

    int side = value < axis->rest ? -1 : 1;
    int64_t travel = side < 0 ? axis->rest - axis->low : axis->high - axis->rest;
    int threshold = side == axis->direction ? RELEASE_PER_CENT : PUSH_PER_CENT;
    bool pushed = travel > 0 && llabs(value - axis->rest) * 100 >= travel * threshold;
    axis->direction = pushed ? side : 0;
    return axis->direction;
}
