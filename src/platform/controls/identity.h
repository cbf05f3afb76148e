/* Which device an event node is and where it is plugged in, in terms that outlive a reboot. */
#pragma once

#include "cabinet/panel.h"

/* What the kernel says of a node. No string is nullptr. */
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
/* For a node whose id another already has. */
void identity_next_twin(Identity *identity);

/* Wired to the board, so that nobody can have plugged it in as an extra. */
bool identity_is_built_in(const Identity *identity);
bool identity_same_model(const Identity *a, const Identity *b);
/* Nodes of one physical device. */
bool identity_same_plug(const Identity *a, const Identity *b);
/* Below 0 if `a` is on the earlier port. Wireless and virtual devices come last. */
int identity_compare_ports(const Identity *a, const Identity *b);
