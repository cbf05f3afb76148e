#include "platform/controls/buttons.h"

#include "parse/words.h"

static void add_range(Buttons *buttons, const Capabilities *has, int first, int last)
{
    for (int code = first; code <= last && buttons->count < MAX_BUTTONS; code++)
        if (has->keys[code])
            buttons->codes[buttons->count++] = (uint16_t)code;
}

/* A program that makes a pad through uinput has no USB port, and seldom a vendor's number. */
static bool is_made_by_a_program(const Identity *identity)
{
    return !words_start(identity->port, "usb-") || identity->vendor <= 1;
}

static bool are_named(const Identity *identity, const Capabilities *has, const Buttons *buttons)
{
    /* A run of codes from BTN_A passes through C and Z, which few drivers give to any button. */
    if (!has->keys[BTN_C] || !has->keys[BTN_Z])
        return capabilities_count_keys(has, BTN_GAMEPAD, BTN_THUMBR) >
               capabilities_count_keys(has, BTN_JOYSTICK, BTN_DEAD);
    if (buttons->codes[0] != BTN_GAMEPAD || !has->keys[BTN_START])
        return false;
    /* Bluetooth pads, and USB pads of fifteen buttons, order theirs so that the names fit. */
    int last = buttons->codes[buttons->count - 1];
    return identity->bus != BUS_USB || last == BTN_THUMBR ||
           (last <= BTN_MODE && is_made_by_a_program(identity));
}

Buttons buttons_of(const Identity *identity, const Capabilities *capabilities)
{
    /*
     * A joystick's buttons start at BTN_JOYSTICK and a gamepad's at BTN_GAMEPAD. After sixteen they
     * go on at BTN_TRIGGER_HAPPY, but a second player's run straight on, even over BTN_TOUCH. Those
     * of any other kind of device start at BTN_0.
     */
    Buttons buttons = {};
    add_range(&buttons, capabilities, BTN_JOYSTICK, KEY_OK - 1);
    if (!buttons.count)
        add_range(&buttons, capabilities, BTN_0, BTN_MOUSE - 1);
    add_range(&buttons, capabilities, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
    buttons.named = are_named(identity, capabilities, &buttons);
    return buttons;
}
