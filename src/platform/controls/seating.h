/*
 * Which stick, or which ball, is which player's.
 *
 * A device that has had a seat gets it back. The rest fill the empty seats in the order of their
 * ports. Only the arrival of its twin moves a seated device, so that the two end up in port order
 * whichever came first.
 */
#pragma once

#include "platform/controls/identity.h"

typedef struct {
    const Identity *identity;
    bool idle;   /* may have nothing wired to it: gets a seat that nobody else wants */
    int *player; /* NO_PLAYER without a seat */
} Candidate;

typedef struct {
    Candidate *each;
    int count;
} Candidates;

typedef struct {
    char id[DEVICE_ID_BYTES];
    int player;
    bool paired; /* it has sat beside its twin */
} Claim;

constexpr int MAX_CLAIMS = 8;

/* Starts zeroed. The oldest claim is first, and wins. */
typedef struct {
    Claim claims[MAX_CLAIMS];
    int count;
} Seating;

void seating_assign(const Seating *seating, Candidates candidates);
/* Lets each candidate keep the seat that it has now. */
void seating_remember(Seating *seating, Candidates candidates);
