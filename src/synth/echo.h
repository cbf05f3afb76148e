/* An echo that bounces from left to right, duller each time. */
#pragma once

#include "synth/signal.h"

/* The delays are 188 and 248 ms. They share no factor, so repeats never pile up. */
constexpr int ECHO_LEFT_BLOCKS = 113;
constexpr int ECHO_RIGHT_BLOCKS = 149;

/* Starts zeroed. */
typedef struct {
    Block left[ECHO_LEFT_BLOCKS], right[ECHO_RIGHT_BLOCKS];
    int left_at, right_at;
    Quad last_sent;
} Echo;

/* Takes in bus->echo, and adds what is coming back to the bus's two sides. */
void echo_render(Echo *echo, Bus *bus);
