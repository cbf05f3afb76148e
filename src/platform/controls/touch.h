/* Follows the first finger on a touch screen, or the pointer of any other absolute device. */
#pragma once

#include "platform/controls/capabilities.h"

typedef struct {
    int x_code, y_code;
    Point at; /* in the device's units */
    bool down;
    int slot; /* the contact that multi-touch events are now about */
} Touch;

Touch touch_start(const Capabilities *capabilities);
void touch_event(Touch *touch, const Capabilities *capabilities, int type, int code, int value);
