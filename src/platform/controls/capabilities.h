/* The keys and axes that an event node declares, and one numbering for all of them. */
#pragma once

#include <linux/input.h>

#include "cabinet/panel.h"

typedef struct {
    uint32_t properties; /* bit n is INPUT_PROP n */
    bool keys[KEY_CNT], axes[ABS_CNT], rolls[REL_CNT];
    /* These two hold the state at the time that the node was opened. */
    bool keys_down[KEY_CNT];
    struct input_absinfo ranges[ABS_CNT];
} Capabilities;

/* A key (its own code), or one direction of an absolute or a relative axis. */
typedef int Input;

constexpr int FIRST_AXIS_INPUT = KEY_CNT;
constexpr int FIRST_ROLL_INPUT = FIRST_AXIS_INPUT + 2 * ABS_CNT;
constexpr int INPUT_COUNT = FIRST_ROLL_INPUT + 2 * REL_CNT;
constexpr int NO_INPUT = -1;

#define AXIS_INPUT(code, sign) (FIRST_AXIS_INPUT + 2 * (code) + ((sign) > 0))
#define ROLL_INPUT(code, sign) (FIRST_ROLL_INPUT + 2 * (code) + ((sign) > 0))

/* Returns NO_INPUT for SOURCE_NONE, or for a code that evdev does not have. */
Input capabilities_input_of(const Source *source);
Source capabilities_source_of(Input input, const char device[DEVICE_ID_BYTES]);

bool capabilities_include(const Capabilities *capabilities, Input input);
/* Counts the declared keys from `first` to `last`, with both included. */
int capabilities_count_keys(const Capabilities *capabilities, int first, int last);

static inline bool capabilities_have_property(const Capabilities *capabilities, int property)
{
    return capabilities->properties >> property & 1;
}
