#include "platform/controls/profile.h"

#include <string.h>

constexpr int BUTTONS_FOR_TWO_PLAYERS = 20;

static bool has_any(const bool *flags, size_t count)
{
    return memchr(flags, true, count);
}

static bool has_pad_buttons(const Capabilities *has)
{
    return capabilities_count_keys(has, BTN_JOYSTICK, BTN_THUMBR) ||
           capabilities_count_keys(has, BTN_DPAD_UP, BTN_DPAD_RIGHT);
}

static bool has_letters(const Capabilities *has)
{
    return has->keys[KEY_R] && has->keys[KEY_F];
}

static bool has_x_and_y(const Capabilities *has)
{
    return has->axes[ABS_X] && has->axes[ABS_Y];
}

static int count_all_keys(const Capabilities *has)
{
    return capabilities_count_keys(has, 0, KEY_MAX);
}

/* Older drivers do not set the accelerometer property, so the axes are checked too. */
static bool is_motion_sensor(const Capabilities *has)
{
    bool three_axes = (has_x_and_y(has) && has->axes[ABS_Z]) ||
                      (has->axes[ABS_RX] && has->axes[ABS_RY] && has->axes[ABS_RZ]);
    return capabilities_have_property(has, INPUT_PROP_ACCELEROMETER) ||
           (three_axes && !count_all_keys(has));
}

/* The kernel declares a pointing stick for every infrared receiver. A real one has buttons. */
static bool is_remote_control(const Profile *profile)
{
    const Capabilities *has = &profile->capabilities;
    return profile->identity.bus == BUS_CEC ||
           (capabilities_have_property(has, INPUT_PROP_POINTING_STICK) && !has->keys[BTN_LEFT]);
}

/* Light guns and some resistive screens report a touch as the left button. */
static bool is_touched(const Capabilities *has)
{
    if (has->rolls[REL_X] || has_letters(has))
        return false;
    if (has_x_and_y(has) && has->keys[BTN_LEFT])
        return true;
    /* A pad with very many buttons or axes runs over into the codes of a touch screen. */
    if (has_pad_buttons(has))
        return false;
    return (has_x_and_y(has) && (has->keys[BTN_TOUCH] || has->axes[ABS_PRESSURE])) ||
           (has->axes[ABS_MT_POSITION_X] && has->axes[ABS_MT_POSITION_Y]);
}

static bool is_off_screen(const Capabilities *has)
{
    return !capabilities_have_property(has, INPUT_PROP_DIRECT) &&
           (capabilities_have_property(has, INPUT_PROP_POINTER) || has->keys[BTN_TOOL_FINGER]);
}

static bool has_only_power_keys(const Capabilities *has)
{
    int count = has->keys[KEY_POWER] + has->keys[KEY_POWER2] + has->keys[KEY_SLEEP] +
                has->keys[KEY_SUSPEND] + has->keys[KEY_WAKEUP] + has->keys[KEY_RESTART];
    return count && count == count_all_keys(has);
}

/* A USB encoder's "System Control" node has Sleep and Wake too, and players can reach it. */
static bool is_power_button(const Profile *profile)
{
    return profile->identity.bus != BUS_USB ||
           (count_all_keys(&profile->capabilities) == 1 && !profile->quirks->coin_shortcut);
}

static Use refuse(Profile *profile, Use use, const char *reason)
{
    profile->reason = reason;
    return use;
}

static Use classify(Profile *profile)
{
    const Capabilities *has = &profile->capabilities;
    bool moves = has_any(has->axes, ABS_CNT) || has_any(has->rolls, REL_CNT);
    if (is_remote_control(profile))
        return refuse(profile, USE_LEFT_ALONE, "a remote control");
    if (is_motion_sensor(has))
        return refuse(profile, USE_LEFT_ALONE, "a motion sensor");
    if (is_touched(has))
        return is_off_screen(has) ? refuse(profile, USE_LEFT_ALONE, "a touchpad") : USE_TOUCH;
    if (!moves && !count_all_keys(has))
        return refuse(profile, USE_LEFT_ALONE, "it has no keys or axes");
    if (moves || !has_only_power_keys(has))
        return USE_CONTROLS;
    if (is_power_button(profile))
        return refuse(profile, USE_LEFT_ALONE, "a power button, which the system handles");
    return refuse(profile, USE_SILENCED, "power keys, which are kept from the system");
}

/* X and Y beside a mouse's or a keyboard's keys alone are a pointer's. */
static bool has_stick_axes(const Capabilities *has)
{
    return has_x_and_y(has) && (has_pad_buttons(has) || !(has->keys[BTN_LEFT] || has_letters(has)));
}

static bool has_directions(const Capabilities *has)
{
    return has_stick_axes(has) || has->axes[ABS_HAT0X] || has->keys[BTN_DPAD_LEFT] ||
           has->keys[BTN_TRIGGER_HAPPY1] || has->keys[KEY_LEFT];
}

static unsigned find_parts(const Profile *profile)
{
    const Capabilities *has = &profile->capabilities;
    bool stick = has_pad_buttons(has) || has_stick_axes(has) || profile->quirks->one_player ||
                 (has->axes[ABS_HAT0X] && has->keys[BTN_0]);
    bool keys = profile->keyboard || (!stick && capabilities_count_keys(has, 0, BTN_MISC - 1));
    bool ball = has->rolls[REL_X] || spinner_relative_axis(has) != NO_AXIS || has->keys[BTN_LEFT];
    return (keys ? PART_KEYS : 0U) | (stick ? PART_STICK : 0U) | (ball ? PART_BALL : 0U);
}

/* An I-PAC's idle joystick node looks the same, but is one player's. */
static bool has_two_players(const Profile *profile)
{
    const Capabilities *has = &profile->capabilities;
    return has_x_and_y(has) && has->axes[ABS_Z] && has->axes[ABS_RX] && !has->axes[ABS_RY] &&
           !has->axes[ABS_RZ] && !profile->quirks->coin_shortcut &&
           profile->buttons.count >= BUTTONS_FOR_TWO_PLAYERS;
}

/* Some spinners declare both axes of a mouse, and only their name tells them from a trackball. */
static void find_spinner(Profile *profile)
{
    Capabilities *has = &profile->capabilities;
    profile->position_axis = spinner_absolute_axis(has);
    has->rolls[REL_X] |= profile->position_axis != NO_AXIS;
    profile->spinner =
        spinner_relative_axis(has) != NO_AXIS || strcasestr(profile->identity.name, "spin");
}

void profile_make(Profile *profile, const Identity *identity, const Capabilities *capabilities)
{
    *profile =
        (Profile){.identity = *identity, .capabilities = *capabilities, .position_axis = NO_AXIS};
    profile->quirks = quirks_find(identity, capabilities);
    profile->use = classify(profile);
    if (profile->use != USE_CONTROLS)
        return;
    profile->buttons = buttons_of(identity, capabilities);
    find_spinner(profile);
    profile->keyboard = has_letters(capabilities);
    profile->has_directions = has_directions(capabilities);
    profile->parts = find_parts(profile);
    profile->two_players = has_two_players(profile);
}

unsigned profile_part_of(const Profile *profile, Input input)
{
    if (input >= FIRST_ROLL_INPUT || (input >= BTN_MOUSE && input < BTN_JOYSTICK))
        return PART_BALL;
    return input < BTN_MISC && profile->parts & PART_KEYS ? PART_KEYS : PART_STICK;
}

bool profile_axis_is_centred(const Profile *profile, int code)
{
    return code == ABS_X || code == ABS_Y || code == ABS_RX || code == ABS_RY ||
           code == ABS_HAT0X || code == ABS_HAT0Y || (code == ABS_Z && profile->two_players);
}
