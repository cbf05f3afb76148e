#include "platform/controls/finger.h"

/*
 * Most multi-touch drivers also give their oldest contact as X and Y. On the rest we follow the
 * first slot, which a lone finger always gets.
 */
Finger finger_start(const Capabilities *capabilities)
{
    const struct input_absinfo *ranges = capabilities->ranges;
    Finger finger = {.x_code = ABS_X, .y_code = ABS_Y};
    if (!capabilities->axes[ABS_X])
        finger = (Finger){ABS_MT_POSITION_X, ABS_MT_POSITION_Y, .slot = ranges[ABS_MT_SLOT].value};
    /* The kernel leaves out a coordinate that is the same as at the last touch. */
    finger.at = (Point){ranges[finger.x_code].value, ranges[finger.y_code].value};
    return finger;
}

static void follow_axis(Finger *finger, int code, int value)
{
    if (code == finger->x_code)
        finger->at.x = value;
    else if (code == finger->y_code)
        finger->at.y = value;
}

static void follow_first_slot(Finger *finger, int code, int value)
{
    if (code == ABS_MT_SLOT)
        finger->slot = value;
    else if (finger->slot == 0 && code == ABS_MT_TRACKING_ID)
        finger->down = value >= 0;
    else if (finger->slot == 0)
        follow_axis(finger, code, value);
}

void finger_event(Finger *finger, const Capabilities *capabilities, int type, int code, int value)
{
    if (type == EV_KEY && code == (capabilities->keys[BTN_TOUCH] ? BTN_TOUCH : BTN_LEFT))
        finger->down = value;
    else if (type == EV_ABS)
        (finger->x_code == ABS_X ? follow_axis : follow_first_slot)(finger, code, value);
}
