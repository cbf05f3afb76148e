/* An open event node, read through libevdev. Opening and closing can each sleep for 50 ms. */
#pragma once

#include "platform/controls/input_mapper.h"

typedef struct {
    int fd;
    struct libevdev *evdev;
    Decoder decoder;
} EvdevNode;

/* Both return 0, or an errno value. */
[[nodiscard]] int evdev_node_open(const char *path, const Identity *identity, EvdevNode **opened);
[[nodiscard]] int evdev_node_grab(EvdevNode *node);
void evdev_node_close(EvdevNode *node);

/* Says why opening or grabbing failed, and what to do about it. */
const char *evdev_node_explain(int error);

typedef enum { NODE_EMPTIED, NODE_OVERFLOWED, NODE_GONE } EvdevNodeState;

/* Passes every waiting event to the mapper, without blocking. */
[[nodiscard]] EvdevNodeState evdev_node_read(EvdevNode *node, InputMapper *mapper);
