/* The few boards whose layout cannot be told from their capabilities. */
#pragma once

#include "platform/controls/capabilities.h"
#include "platform/controls/identity.h"

/* A list of these ends with KEY_RESERVED. */
typedef struct {
    Input input;
    Control control;
} Wire;

typedef struct {
    const char *name;
    int bus, vendor, product;
    int telltale_key;   /* where the numbers are shared, a key that only this board has */
    const Wire *wires;  /* where its keys differ from the usual */
    bool one_player;    /* its keys are one stick, which takes a seat as a joystick does */
    bool coin_shortcut; /* players can send shifted keys, a coin and Power among them */
    bool hat_is_stick;  /* a mode button moves its one stick between X, Y and the hat */
} Board;

/* For any other device, a board with no name and nothing special. */
const Board *board_of(const Identity *identity, const Capabilities *capabilities);
