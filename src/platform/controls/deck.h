/* All the attached devices as one panel. It makes no system call, and owns none of them. */
#pragma once

#include "cabinet/facts.h"
#include "platform/controls/bindings.h"
#include "platform/controls/seating.h"

/* Starts zeroed. */
typedef struct {
    Decoder *devices[MAX_INPUT_DEVICES];
    int count;
    Seating sticks, balls;
    Settings settings;
    Tally tally;
    ControlFacts facts; /* without a problem */
} Deck;

void deck_configure(Deck *deck, const Settings *settings);

/*
 * Call before devices come or go, with the time since boot. Those that are seated then keep their
 * seats; those attached since the last call share out the rest, as if they had come together.
 */
void deck_keep_seats(Deck *deck, Micros uptime);
/* There must be room. */
void deck_attach(Deck *deck, Decoder *device);
void deck_detach(Deck *deck, Decoder *device);

void deck_event(Deck *deck, Decoder *device, EvdevEvent event);
/* When deck_settle() is next needed, or NO_DEADLINE. */
Micros deck_deadline(const Deck *deck);
/* Every event from before `now` must have been given. */
void deck_settle(Deck *deck, Micros now);
