/* Asking for the PIN, and setting or removing it. */
#pragma once

#include "cabinet/operator/keypad.h"

extern const Keypad pin_keypad;
extern const Page page_pin, page_new_pin, page_enter_pin;

/* False while the config file clears any PIN, or turns off the way in that asks for it. */
bool pin_can_be_set(const Settings *settings);
