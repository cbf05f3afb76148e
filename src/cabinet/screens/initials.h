/* Signing a score. Each letter goes straight into the saved table, so a power cut loses none. */
#pragma once

#include "cabinet/screens/mash_guard.h"

typedef struct {
    int side; /* of the player who is signing */
    char letters[INITIALS_LENGTH + 1];
    int given;      /* letters so far */
    int key;        /* under the cursor */
    bool key_moved; /* since the last letter */
    bool refused;   /* the last name tried was a blocked one */
    int ticks;      /* since this player's turn to sign began */
    MashGuard guard;
} Signature;

typedef struct {
    Signature signature;
    char last_signed[MAX_PLAYERS][INITIALS_LENGTH + 1]; /* by each side; empty for none */
} Initials;

extern const Screen initials_screen;
