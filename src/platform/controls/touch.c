#include "platform/controls/touch.h"

/*
 * Most multi-touch drivers also give their oldest contact as X and Y. On the rest we follow the
 * first slot, which a lone finger always gets.
 */
Touch touch_start(const Capabilities *capabilities)
{
    const struct input_absinfo *ranges = capabilities->ranges;
    Touch touch = {.x_code = ABS_X, .y_code = ABS_Y};
    if (!capabilities->axes[ABS_X])
        touch = (Touch){ABS_MT_POSITION_X, ABS_MT_POSITION_Y, .slot = ranges[ABS_MT_SLOT].value};
    /* The kernel leaves out a coordinate that is the same as at the last touch. */
    touch.at = (Point){ranges[touch.x_code].value, ranges[touch.y_code].value};
    return touch;
}

static void follow_axis(Touch *touch, int code, int value)
{
    if (code == touch->x_code)
        touch->at.x = value;
    else if (code == touch->y_code)
        touch->at.y = value;
}

static void follow_first_slot(Touch *touch, int code, int value)
{
    if (code == ABS_MT_SLOT)
        touch->slot = value;
    else if (touch->slot == 0 && code == ABS_MT_TRACKING_ID)
        touch->down = value >= 0;
    else if (touch->slot == 0)
        follow_axis(touch, code, value);
}

void touch_event(Touch *touch, const Capabilities *capabilities, int type, int code, int value)
{
    if (type == EV_KEY && code == (capabilities->keys[BTN_TOUCH] ? BTN_TOUCH : BTN_LEFT))
        touch->down = value;
    else if (type == EV_ABS)
        (touch->x_code == ABS_X ? follow_axis : follow_first_slot)(touch, code, value);
}
