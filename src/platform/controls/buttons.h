/*
 * The buttons of a joystick or gamepad. The kernel gives a USB device's buttons consecutive codes
 * unless a driver knows better, so a code's name, such as BTN_START, often says nothing about the
 * button. Such buttons must be told by their number instead.
 */
#pragma once

#include "platform/controls/capabilities.h"
#include "platform/controls/identity.h"

constexpr int MAX_BUTTONS = 64;

typedef struct {
    uint16_t codes[MAX_BUTTONS]; /* in the order of the device's own numbers */
    int count;
    bool named; /* BTN_SELECT, BTN_START and the rest are what they say */
} Buttons;

Buttons buttons_of(const Identity *identity, const Capabilities *capabilities);
