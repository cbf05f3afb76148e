/* Adds up what all the devices do between one read and the next. */
#pragma once

#include "platform/controls/keymap.h"
#include "platform/controls/reading.h"

constexpr int RAW_QUEUE_LENGTH = 4 * MAX_RAW_CHANGES;

/* Starts zeroed. */
typedef struct {
    ControlsReading reading;
    int pressers[CONTROL_COUNT]; /* inputs that have been pressed, and are still down */
    int stuck[CONTROL_COUNT];    /* inputs that were down when their device was opened */
    RawChange raw[RAW_QUEUE_LENGTH];
    int raw_count;
    const ControlsListener *listener; /* may be nullptr */
} Tally;

void tally_press(Tally *tally, Actions actions, Micros time);
void tally_release(Tally *tally, Actions actions);
/* Held without a press. `change` is 1, and later -1. */
void tally_stuck(Tally *tally, Actions actions, int change);
void tally_roll(Tally *tally, int player, Point counts, Micros time);
void tally_touch(Tally *tally, Point at, bool down, Micros time);
void tally_raw(Tally *tally, const RawChange *change, bool mapped);

/* Hands over what has happened, and starts afresh with what is still held. */
void tally_take(Tally *tally, ControlsReading *reading);

/* Counts stop here instead of overflowing, should nobody read them. */
int tally_add(int total, int more);
