/* An absolute axis of any range and rest point, as a switch at each end. */
#pragma once

#include <linux/input.h>
#include <stdint.h>

typedef struct {
    int64_t low, rest, high;
    bool may_be_unreported; /* it read as a released trigger, but has not yet said anything */
    int direction;
} Axis;

/* The axis starts at rest whatever it reads, since it reads 0 until its first report. */
Axis axis_start(const struct input_absinfo *range, bool centred);

/* Returns the way that the axis is now pushed: -1, 0 or 1. */
int axis_move(Axis *axis, int value);
