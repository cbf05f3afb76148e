/* An open event node, read through libevdev. Opening and closing can each sleep for 50 ms. */
#pragma once

#include <stdatomic.h>

#include "platform/controls/input_mapper.h"

typedef struct {
    int fd;
    struct libevdev *evdev;
    Decoder decoder;
    EvdevEvent *backlog; /* what had queued on an inherited descriptor, until it is caught up on */
    int backlog_count;
    atomic_bool failed; /* reading gave an error, and the input thread has let go of the node */
} EvdevNode;

/*
 * These return 0, or an errno value. evdev_node_adopt() takes a descriptor that is still open and
 * grabbed from before a restart, and closes it if it fails.
 */
[[nodiscard]] int evdev_node_open(const char *path, const Identity *identity, EvdevNode **opened);
[[nodiscard]] int evdev_node_adopt(int fd, const Identity *identity, EvdevNode **opened);
[[nodiscard]] int evdev_node_grab(EvdevNode *node);
void evdev_node_close(EvdevNode *node);

/* Says why opening or grabbing failed, and what to do about it. */
const char *evdev_node_explain(int error);

typedef enum { NODE_EMPTIED, NODE_OVERFLOWED, NODE_FAILED } EvdevNodeState;

/* Counts the coins that an adopted node queued during the restart. */
void evdev_node_catch_up(EvdevNode *node, InputMapper *mapper);
/* Has the kernel queue only coins, so that players cannot overflow the queue during a restart. */
void evdev_node_queue_only_coins(const EvdevNode *node);

/* Passes every waiting event to the mapper, without blocking. */
[[nodiscard]] EvdevNodeState evdev_node_read(EvdevNode *node, InputMapper *mapper);
