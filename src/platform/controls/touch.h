/*
 * Follows the first finger on a touch screen, or the pointer of any other absolute device. The
 * kernel has three ways to report a finger: as plain X and Y, in multi-touch slots, or, from older
 * drivers, as a packet for each finger that ends with SYN_MT_REPORT.
 */
#pragma once

#include "platform/controls/capabilities.h"

typedef struct {
    Point at; /* from 0 to TOUCH_RANGE - 1 across the range that the device declares */
    bool down;

    bool follows_slots;
    int slot;               /* the finger that multi-touch events are now about */
    bool packet_has_finger; /* the report's first packet has had a position */
    bool has_had_pressure;  /* the device measures pressure or size, so 0 means a lift */
    bool packet_is_a_lift;
} Touch;

Touch touch_start(const Capabilities *capabilities);
/* Takes every event of the node, including those of type EV_SYN. */
void touch_event(Touch *touch, const Capabilities *capabilities, int type, int code, int value);
