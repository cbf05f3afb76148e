/*
 * Decides which stick, or which ball, is which player's. A device that has had a slot gets it back,
 * and the rest fill the empty slots in the order of their ports. A device is moved only when
 * another of its model arrives, so that the two end up in port order whichever came first.
 */
#pragma once

#include "platform/controls/identity.h"

typedef struct {
    const Identity *identity;
    bool idle;   /* may have nothing wired to it, so it gets only a spare slot */
    int *player; /* NO_PLAYER without a slot */
} Candidate;

typedef struct {
    Candidate *each;
    int count;
} Candidates;

typedef struct {
    char id[DEVICE_ID_BYTES];
    int player;
    bool paired; /* the other player has had a device of the same model */
} Reservation;

constexpr int MAX_RESERVATIONS = 8;

/* This starts zeroed. The oldest reservation comes first, and wins. */
typedef struct {
    Reservation reservations[MAX_RESERVATIONS];
    int count;
} PlayerSlots;

void player_slots_assign(const PlayerSlots *slots, Candidates candidates);
/* Reserves for each candidate the slot that it has now. */
void player_slots_reserve(PlayerSlots *slots, Candidates candidates);
