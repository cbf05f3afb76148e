/* Quirks of the few boards whose layout cannot be told from their capabilities. */
#pragma once

#include "platform/controls/capabilities.h"
#include "platform/controls/identity.h"

/* A list of mappings ends with KEY_RESERVED. */
typedef struct {
    Input input;
    Control control;
} KeyMapping;

typedef struct {
    const char *name;
    int bus, vendor, product;
    const char *name_has;       /* a device with this in its name is this board too */
    int unique_key;             /* where the numbers are shared, a key that only this board has */
    const KeyMapping *mappings; /* where its keys differ from the usual */
    bool one_player;    /* its keys are one player's, so it takes a slot as a joystick does */
    bool coin_shortcut; /* players can send shifted keys, a coin and Power among them */
    bool hat_is_stick;  /* a mode button moves its one stick between X, Y and the hat */
} Quirks;

/* A device that is not in the table gets quirks with no name and nothing set. */
const Quirks *quirks_find(const Identity *identity, const Capabilities *capabilities);
