/* The one finger that counts, on a touch screen or any other absolute pointer. */
#pragma once

#include "platform/controls/capabilities.h"

typedef struct {
    int x_code, y_code;
    Point at; /* in the device's units */
    bool down;
    int slot; /* the contact that multi-touch events are now about */
} Finger;

Finger finger_start(const Capabilities *capabilities);
void finger_event(Finger *finger, const Capabilities *capabilities, int type, int code, int value);
