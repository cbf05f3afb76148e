/* Corrects a touch screen whose axes are reversed or swapped, or use only part of their range. */
#pragma once

#include <stdint.h>

#include "gfx/viewport.h"

/* A touch position runs from 0 to TOUCH_RANGE - 1 along each axis. */
constexpr int TOUCH_RANGE = 1 << 15;

/* An edge is given in thousandths of the range that the device declares, and may lie outside it. */
constexpr int TOUCH_EDGE_SCALE = 1000;
constexpr int MIN_TOUCH_EDGE = -500;
constexpr int MAX_TOUCH_EDGE = 1500;

/* Converts a position to thousandths of its range, rounded. */
int touch_thousandths(int64_t position);

/* The edges are those of the screen as it is scanned out, before the picture is turned. */
typedef struct {
    bool swap_axes;               /* the device's Y runs across the screen, and its X down */
    int left, right, top, bottom; /* what it reads at each edge: 0, 1000, 0, 1000 if it is right */
} TouchCalibration;

/* Gives the place on the unturned screen of an uncalibrated reading. */
Point touch_calibration_apply(const TouchCalibration *calibration, Point reading);
/* Gives the canvas pixel that is at that place. */
Point touch_on_canvas(const Viewport *viewport, Size canvas, Point touch);

constexpr int TOUCH_TARGETS = 3;

/* Gives the canvas pixel at which the calibration page draws a target. */
Point touch_calibration_target(Size canvas, int target);

/*
 * Works out the calibration from the uncalibrated reading at each target. It returns false, and
 * changes nothing, if the readings cannot have come from touching the targets.
 */
[[nodiscard]] bool touch_calibration_solve(TouchCalibration *calibration, const Viewport *viewport,
                                           Size canvas, const Point readings[TOUCH_TARGETS]);
