/* The event nodes that exist, from udev, each with an identity that no other has. */
#pragma once

#include "platform/controls/node.h"

typedef struct {
    char syspath[512]; /* never used again after an unplug, unlike the path */
    char path[32];     /* as in "/dev/input/event3" */
    Identity identity;

    /* For the roster's owner; they start zeroed. */
    Node *node;
    bool left_alone;
    Micros failing_since;
} RosterEntry;

/* Starts zeroed. */
typedef struct {
    RosterEntry entries[MAX_INPUT_DEVICES];
    int count;
} Roster;

/*
 * Drops the nodes that have gone, passing each to `gone` first, and adds the new ones. False if
 * udev fails, or if there are more than it can hold.
 */
[[nodiscard]] bool roster_update(Roster *roster, void (*gone)(void *, RosterEntry *), void *context,
                                 Problem *problem);
