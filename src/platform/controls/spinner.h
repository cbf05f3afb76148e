/* Spinners and rotary encoders, which have one axis that may be relative, a wheel or absolute. */
#pragma once

#include "platform/controls/capabilities.h"

constexpr int NO_AXIS = -1;

/* Returns the relative axis of a node that is a spinner, or NO_AXIS. */
int spinner_relative_axis(const Capabilities *capabilities);
/* Returns the axis of a node that is a spinner and reports its position, or NO_AXIS. */
int spinner_absolute_axis(const Capabilities *capabilities);

typedef struct {
    int64_t position, maximum;
    int64_t period; /* the counts in one turn, after which the position wraps */
} SpinnerPosition;

SpinnerPosition spinner_position_start(const struct input_absinfo *range);
/* Returns the counts turned since the last position, the shorter way round. */
int spinner_position_move(SpinnerPosition *spinner, int position);
