/*
 * Decides how much sound to keep queued on a card. A short queue makes sound land with the
 * picture, and a long one rides out a busy machine. Times are passed in: nothing here reads a
 * clock.
 */
#pragma once

#include "os/clock.h"

typedef struct {
    int frames; /* to keep queued now */
    int least, most;
    Micros last_change;
    Micros hold;     /* how long it must go without an underrun before it shrinks */
    bool has_shrunk; /* since the last underrun */
} QueueLength;

QueueLength queue_length_start(int least, int most);

/* Call after each underrun. */
void queue_length_grow(QueueLength *length, Micros now);

/* Call often. The queue shrinks a step whenever the card has played cleanly for long enough. */
void queue_length_relax(QueueLength *length, Micros now);
