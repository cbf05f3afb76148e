/* One node's evdev events, turned into presses, rolls and touches. It makes no system call. */
#pragma once

#include "platform/controls/axis.h"
#include "platform/controls/debounce.h"
#include "platform/controls/input_state.h"
#include "platform/controls/touch.h"

typedef struct {
    Micros time;
    int type, code, value;
} EvdevEvent;

typedef struct {
    Debounce debounce;
    bool stuck;      /* down since the node was opened, which is not a press */
    Actions holding; /* what to release when it opens, even if the keymap has changed */
} Contact;

typedef struct {
    Profile profile;
    Players players;
    Keymap keymap;
    unsigned idle_parts; /* declared, but quite possibly with nothing wired to them */
    unsigned used_parts;

    Axis axes[ABS_CNT];
    Contact contacts[FIRST_ROLL_INPUT];
    Micros time;     /* of the latest event */
    Micros deadline; /* when decoder_settle() may next have something to do */

    /* These are gathered until SYN_REPORT ends the report. */
    Point rolled[MAX_PLAYERS];
    Touch touch;
    bool touch_reported;
} Decoder;

void decoder_start(Decoder *decoder, const Identity *identity, const Capabilities *capabilities);
void decoder_event(Decoder *decoder, EvdevEvent event, InputState *state);
/* Ends bounces. Every event from before `now` must have been decoded. */
void decoder_settle(Decoder *decoder, Micros now, InputState *state);
/* Call this after changing the keymap. A held key lets go of its old control, and presses none. */
void decoder_remapped(Decoder *decoder, InputState *state);
/* Releases everything that a device was holding when it was unplugged. */
void decoder_stop(Decoder *decoder, InputState *state);
