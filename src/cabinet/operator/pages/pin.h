/* Asking for the PIN, and setting or removing it. */
#pragma once

#include "cabinet/operator/keypad.h"
#include "cabinet/saved.h"

typedef struct {
    char digits[PIN_LENGTH + 1];
    char first[PIN_LENGTH + 1]; /* a new PIN, while it is typed again */
} PinEntry;

extern const Keypad pin_keypad;

/* False while the config file clears any PIN, or turns off the way in that asks for it. */
bool pin_can_be_set(const Cabinet *cabinet);
