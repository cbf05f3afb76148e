/* One node's evdev events, turned into presses, rolls and touches. It makes no system call. */
#pragma once

#include "platform/controls/axis.h"
#include "platform/controls/debounce.h"
#include "platform/controls/finger.h"
#include "platform/controls/tally.h"

typedef struct {
    Micros time;
    int type, code, value;
} EvdevEvent;

typedef struct {
    Debounce debounce;
    bool stuck;      /* down since the node was opened, which is not a press */
    Actions holding; /* what it must let go of, whatever the keymap has become */
} Contact;

typedef struct {
    Profile profile;
    Owners owners;
    Keymap keymap;
    unsigned idle_parts; /* declared, but quite possibly with nothing wired to them */
    unsigned used_parts;

    Axis axes[ABS_CNT];
    Contact contacts[FIRST_ROLL_INPUT];
    Micros time;     /* of the latest event */
    Micros deadline; /* when decoder_settle() may next have something to do */

    /* Gathered until the end of the report. */
    Point rolled[MAX_PLAYERS];
    Finger finger;
    bool finger_reported;
} Decoder;

void decoder_start(Decoder *decoder, const Identity *identity, const Capabilities *capabilities);
void decoder_event(Decoder *decoder, EvdevEvent event, Tally *tally);
/* Ends bounces. Every event from before `now` must have been decoded. */
void decoder_settle(Decoder *decoder, Micros now, Tally *tally);
/* Call after changing the keymap. What is held lets go of its old job and is not pressed anew. */
void decoder_remapped(Decoder *decoder, Tally *tally);
/* Lets go of everything, for a device that has gone. */
void decoder_stop(Decoder *decoder, Tally *tally);
