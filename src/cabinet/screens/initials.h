/* Signing a score. Each letter goes straight into the saved table, so a power cut loses none. */
#pragma once

#include "cabinet/screens/screen.h"

typedef struct {
    int given;      /* letters so far */
    int key;        /* under the cursor */
    bool key_moved; /* since the last letter */
} Initials;

extern const Screen initials_screen;
