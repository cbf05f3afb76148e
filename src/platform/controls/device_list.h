/* Lists the event nodes that udev knows, and gives each an identity that no other has. */
#pragma once

#include "platform/controls/evdev_node.h"

typedef struct {
    char syspath[512]; /* never used again after an unplug, unlike the path */
    char path[32];     /* as in "/dev/input/event3" */
    Identity identity;

    /* These belong to the list's user, and start zeroed. */
    EvdevNode *node;
    bool left_alone;
    Micros failing_since;
} DeviceEntry;

/* A DeviceList starts zeroed. */
typedef struct {
    DeviceEntry entries[MAX_INPUT_DEVICES];
    int count;
} DeviceList;

/*
 * Drops the nodes that have gone, passing each to `gone` first, and adds the new ones. Returns
 * false if udev fails, or if there are more than it can hold.
 */
[[nodiscard]] bool device_list_update(DeviceList *list, void (*gone)(void *, DeviceEntry *),
                                      void *context, Problem *problem);

/* Returns 0, or an errno value. It refuses a newer device that has been given the same path. */
[[nodiscard]] int device_entry_open(const DeviceEntry *entry, EvdevNode **opened);
