#include "platform/controls/spinner.h"

/* A keyboard's media keys come with a wheel or an axis for the volume, which is no spinner. */
static bool has_keyboard_keys(const Capabilities *has)
{
    return capabilities_count_keys(has, 0, BTN_MISC - 1);
}

static int count_absolute_axes(const Capabilities *has)
{
    int count = 0;
    for (int code = 0; code < ABS_CNT; code++)
        count += has->axes[code];
    return count;
}

int spinner_relative_axis(const Capabilities *capabilities)
{
    const bool *rolls = capabilities->rolls;
    if (rolls[REL_X] && rolls[REL_Y])
        return NO_AXIS;
    bool wheels_count = !has_keyboard_keys(capabilities) && !count_absolute_axes(capabilities);
    for (int code = REL_X; code <= REL_WHEEL; code++)
        if (rolls[code] && (wheels_count || (code != REL_WHEEL && code != REL_HWHEEL)))
            return code;
    return NO_AXIS;
}

int spinner_absolute_axis(const Capabilities *capabilities)
{
    if (count_absolute_axes(capabilities) != 1 || has_keyboard_keys(capabilities) ||
        capabilities->rolls[REL_X])
        return NO_AXIS;
    for (int code = ABS_X; code <= ABS_WHEEL; code++)
        if (capabilities->axes[code])
            return code;
    return NO_AXIS;
}

/*
 * The kernel's rotary encoder driver wraps to its minimum just before it would reach its maximum.
 * Other devices do report their maximum, and their turn is then known to be one count longer.
 */
SpinnerPosition spinner_position_start(const struct input_absinfo *range)
{
    return (SpinnerPosition){range->value, range->maximum,
                             (int64_t)range->maximum - range->minimum};
}

int spinner_position_move(SpinnerPosition *spinner, int position)
{
    if (position == spinner->maximum || spinner->position == spinner->maximum) {
        spinner->period++;
        spinner->maximum = INT64_MAX;
    }
    int64_t counts = position - spinner->position;
    spinner->position = position;
    if (2 * counts > spinner->period)
        counts -= spinner->period;
    else if (2 * counts < -spinner->period)
        counts += spinner->period;
    return (int)counts;
}
