#include "platform/controls/touch.h"

#include "cabinet/touch_calibration.h"

static int scale(const struct input_absinfo *range, int value)
{
    if (value <= range->minimum)
        return 0;
    if (value >= range->maximum)
        return TOUCH_RANGE - 1;
    int64_t low = range->minimum;
    return (int)((value - low) * (TOUCH_RANGE - 1) / (range->maximum - low));
}

static bool has_touch_key(const Capabilities *has)
{
    return has->keys[BTN_TOUCH] || has->keys[BTN_LEFT];
}

static void follow_position(Touch *touch, const Capabilities *has, int code, int value)
{
    if (code == ABS_X || code == ABS_MT_POSITION_X)
        touch->at.x = scale(&has->ranges[code], value);
    else if (code == ABS_Y || code == ABS_MT_POSITION_Y)
        touch->at.y = scale(&has->ranges[code], value);
}

/*
 * Most drivers with slots also give their oldest finger as plain X and Y. On the rest we follow the
 * first slot, which a lone finger always gets.
 */
Touch touch_start(const Capabilities *capabilities)
{
    const bool *axes = capabilities->axes;
    Touch touch = {.follows_slots =
                       axes[ABS_MT_SLOT] && !(axes[ABS_X] && has_touch_key(capabilities)),
                   .slot = capabilities->ranges[ABS_MT_SLOT].value};
    /* The kernel leaves out a coordinate that is the same as at the last touch. */
    int x_code = touch.follows_slots ? ABS_MT_POSITION_X : ABS_X;
    for (int code = x_code; code <= x_code + 1; code++)
        follow_position(&touch, capabilities, code, capabilities->ranges[code].value);
    return touch;
}

static void follow_slots(Touch *touch, const Capabilities *has, int code, int value)
{
    if (code == ABS_MT_SLOT)
        touch->slot = value;
    else if (touch->slot == 0 && code == ABS_MT_TRACKING_ID)
        touch->down = value >= 0;
    else if (touch->slot == 0 && code > ABS_MT_SLOT)
        follow_position(touch, has, code, value);
}

static void follow_first_packet(Touch *touch, const Capabilities *has, int code, int value)
{
    follow_position(touch, has, code, value);
    touch->packet_has_finger |= code == ABS_MT_POSITION_X || code == ABS_MT_POSITION_Y;
    if (code == ABS_MT_TOUCH_MAJOR || code == ABS_MT_PRESSURE) {
        touch->has_had_pressure |= value > 0;
        touch->packet_is_a_lift = touch->has_had_pressure && value <= 0;
    }
}

/* Without slots, `slot` is 0 for a report's first packet, which is empty if no finger is down. */
static void end_packet(Touch *touch, int code)
{
    if (code == SYN_MT_REPORT && touch->slot == 0)
        touch->down = touch->packet_has_finger && !touch->packet_is_a_lift;
    touch->slot = code == SYN_MT_REPORT;
    touch->packet_has_finger = touch->packet_is_a_lift = false;
}

static void follow_axis(Touch *touch, const Capabilities *has, int code, int value)
{
    if (touch->follows_slots)
        follow_slots(touch, has, code, value);
    else if (code == ABS_PRESSURE && !has_touch_key(has))
        touch->down = value > 0;
    else if (code < ABS_MT_SLOT)
        follow_position(touch, has, code, value);
    else if (!has->axes[ABS_MT_SLOT] && touch->slot == 0)
        follow_first_packet(touch, has, code, value);
}

void touch_event(Touch *touch, const Capabilities *capabilities, int type, int code, int value)
{
    if (type == EV_KEY && code == (capabilities->keys[BTN_TOUCH] ? BTN_TOUCH : BTN_LEFT))
        touch->down = value;
    else if (type == EV_ABS)
        follow_axis(touch, capabilities, code, value);
    else if (type == EV_SYN && !capabilities->axes[ABS_MT_SLOT])
        end_packet(touch, code);
}
