/* Accumulates the presses, rolls and touches of all devices between one reading and the next. */
#pragma once

#include "platform/controls/keymap.h"
#include "platform/controls/reading.h"

constexpr int RAW_QUEUE_LENGTH = 4 * MAX_RAW_CHANGES;

/* An InputState starts zeroed. */
typedef struct {
    ControlsReading reading;
    int pressers[ACTION_COUNT]; /* inputs that have been pressed, and are still down */
    int stuck[CONTROL_COUNT];   /* inputs that were down when their device was opened */
    bool coin_seen;             /* a coin has been counted since the start */
    RawChange raw[RAW_QUEUE_LENGTH];
    int raw_count;
    TouchCalibration calibration;
    const ControlsListener *listener; /* may be nullptr */
} InputState;

/* A coin is held by a press, but only input_state_coin() counts it. */
void input_state_press(InputState *state, Actions actions, Micros time);
void input_state_release(InputState *state, Actions actions);
/* Counts a pulse, or a refused one, for each chute among the actions. */
void input_state_coin(InputState *state, Actions actions);
/* Holds a control without counting a press. `change` is 1, and later -1. */
void input_state_stuck(InputState *state, Actions actions, int change);
void input_state_roll(InputState *state, int player, Point counts, Micros time);
void input_state_touch(InputState *state, Point uncalibrated, bool down, Micros time);
void input_state_raw(InputState *state, const RawChange *change, bool mapped);

/* Hands over what has happened, and starts afresh with what is still held. */
void input_state_take(InputState *state, ControlsReading *reading);

/* Adds two counts, stopping at a limit so that they cannot overflow if nobody reads them. */
int input_state_add_counts(int total, int more);
