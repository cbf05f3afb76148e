/* How long each control, each raw key and a finger have been held down. */
#pragma once

#include "cabinet/panel.h"

constexpr int STUCK_TICKS = 12 * TICKS_PER_SECOND;
constexpr int MAX_HELD_KEYS = 12;

typedef struct {
    Source source;
    int ticks;
} HeldKey;

/* Starts zeroed. */
typedef struct {
    int ticks[CONTROL_COUNT];    /* 0 while up; stops at STUCK_TICKS */
    HeldKey keys[MAX_HELD_KEYS]; /* mapped or not; forgotten once stuck */
    int key_count;
    DeviceModel last_model; /* of the device that last sent anything */
    bool corner;            /* a finger came down in a corner, and has stayed there */
    bool still;             /* a finger has not strayed from where it came down */
    Point came_down;        /* uncalibrated, since the calibration may be wrong */
} HeldInputs;

void held_inputs_tick(HeldInputs *held, const Panel *panel, Size canvas);

/* The test switch never counts as stuck, because it may be a latching one. */
bool held_inputs_stuck(const HeldInputs *held, Control control);
/* Whether the control is down, and not for so long as to be stuck or latched. */
bool held_inputs_by_hand(const HeldInputs *held, Control control);

/* Counts the raw keys that somebody is holding, leaving out stuck ones and the test switch. */
int held_inputs_keys(const HeldInputs *held);
/* Counts those, or the players' mapped buttons if they are more. A held finger counts as two. */
int held_inputs_buttons(const HeldInputs *held);

/* Whether a raw key went down, or came up, in this tick. */
bool held_inputs_key_changed(const Panel *panel, bool down);
