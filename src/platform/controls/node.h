/* One open event node, through libevdev. Opening and closing can each sleep for 50 ms. */
#pragma once

#include "platform/controls/deck.h"

typedef struct {
    int fd;
    struct libevdev *evdev;
    Decoder decoder;
} Node;

/* Both return 0, or an errno value. */
int node_open(const char *path, const Identity *identity, Node **opened);
int node_grab(Node *node);
void node_close(Node *node);

/* Why either failed, and what to do about it. */
const char *node_explain(int error);

typedef enum { NODE_DRAINED, NODE_OVERFLOWED, NODE_GONE } NodeState;

/* Gives the deck every waiting event, without blocking. */
NodeState node_drain(Node *node, Deck *deck);
