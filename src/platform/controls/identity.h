/* Which device an event node is and where it is plugged in, in terms that outlive a reboot. */
#pragma once

#include "cabinet/panel.h"

/* The kernel's description of a node. None of its strings is nullptr. */
typedef struct {
    int bus, vendor, product;
    const char *name, *phys, *uniq;
} NodeLabel;

typedef struct {
    int bus, vendor, product;
    char name[80];
    char port[80];
    int twin; /* tells apart nodes that are alike in all the rest; the first is 0 */
    char id[DEVICE_ID_BYTES];
} Identity;

Identity identity_of(const NodeLabel *label);
/* Changes the id of a node when another node already has the same one. */
void identity_next_twin(Identity *identity);

DeviceModel identity_model(const Identity *identity);
/* True for a device that is wired to the Pi itself, which no visitor can have plugged in. */
bool identity_is_built_in(const Identity *identity);
bool identity_same_model(const Identity *a, const Identity *b);
/* True if the two nodes belong to one physical device. */
bool identity_same_plug(const Identity *a, const Identity *b);
/* Returns less than 0 if `a` is on the earlier port. Wireless and virtual devices come last. */
int identity_compare_ports(const Identity *a, const Identity *b);
