/* One node's evdev events, turned into presses, rolls and touches. It makes no system call. */
#pragma once

#include "platform/controls/axis.h"
#include "platform/controls/coin_pulse.h"
#include "platform/controls/input_state.h"
#include "platform/controls/touch.h"

typedef struct {
    Micros time;
    int type, code, value;
} EvdevEvent;

typedef struct {
    Debounce debounce;
    CoinPulse pulse;
    bool stuck;      /* down since the node was opened, which is not a press */
    Actions holding; /* what to release when it opens, even if the keymap has changed */
} Contact;

typedef struct {
    Profile profile;
    Players players;
    Keymap keymap;
    Actions door_actions;  /* the coin, service and test that it has, before any is refused */
    Micros shortest_pulse; /* of a coin switch */
    unsigned idle_parts;   /* declared, but quite possibly with nothing wired to them */
    unsigned used_parts;

    Axis axes[ABS_CNT];
    SpinnerPosition spinner;
    Contact contacts[FIRST_ROLL_INPUT];
    Micros time;     /* of the latest event */
    Micros deadline; /* when decoder_settle() may next have something to do */

    /* Movement and touches are gathered until SYN_REPORT ends the report. */
    Point rolled[MAX_PLAYERS];
    Touch touch;
    bool touch_reported;
} Decoder;

constexpr int MAX_INPUT_DEVICES = 64;

/* A set of devices from an array of decoders, in which bit n stands for element n. */
typedef uint64_t DeviceSet;
static_assert(MAX_INPUT_DEVICES <= 64, "a DeviceSet has a bit for each device");

static inline DeviceSet device_set_of(int index)
{
    return (DeviceSet)1 << index;
}

void decoder_start(Decoder *decoder, const Identity *identity, const Capabilities *capabilities);
void decoder_event(Decoder *decoder, EvdevEvent event, InputState *state);
/*
 * Counts the coins among the events that queued while no process was reading the node, and drops
 * the rest as stale. Call it before decoder_event(), once the keymap is final.
 */
void decoder_catch_up(Decoder *decoder, const EvdevEvent *events, int count, InputState *state);
/* Ends bounces. Every event from before `now` must have been decoded. */
void decoder_settle(Decoder *decoder, Micros now, InputState *state);
/* Call this after changing the keymap. A held key lets go of its old control, and presses none. */
void decoder_remapped(Decoder *decoder, InputState *state);
/* Releases everything that a device was holding when it was unplugged. */
void decoder_stop(Decoder *decoder, InputState *state);
