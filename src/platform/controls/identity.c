#include "platform/controls/identity.h"

#include <ctype.h>
#include <linux/input.h>
#include <stdio.h>
#include <string.h>

/* An id leaves room after this for a fingerprint of what was cut off, and a twin's number. */
constexpr int ID_STEM_BYTES = DEVICE_ID_BYTES - 16;

static void copy_printable(char *to, size_t size, const char *from)
{
    snprintf(to, size, "%s", from);
    for (; *to; to++)
        if (!isprint((unsigned char)*to))
            *to = '?';
}

static void make_id(Identity *identity, const char *text)
{
    size_t length = strlen(text);
    if (length <= ID_STEM_BYTES)
        snprintf(identity->id, sizeof identity->id, "%.*s", ID_STEM_BYTES, text);
    else
        snprintf(identity->id, sizeof identity->id, "%.*s-%08x", ID_STEM_BYTES, text,
                 (unsigned)hash_bytes(HASH_START, text, length));
    for (char *letter = identity->id; *letter; letter++)
        if (!isalnum((unsigned char)*letter) && !strchr(".:/-", *letter))
            *letter = '_';
}

Identity identity_of(const NodeLabel *label)
{
    Identity identity = {.bus = label->bus, .vendor = label->vendor, .product = label->product};
    /* Over Bluetooth, phys is the address of our own adapter. */
    const char *port = label->bus == BUS_BLUETOOTH ? label->uniq : label->phys;
    copy_printable(identity.name, sizeof identity.name, label->name);
    copy_printable(identity.port, sizeof identity.port, port);

    /* GPIO drivers give all their nodes the same numbers, and often the same phys. */
    char text[512];
    if (identity_is_built_in(&identity) || !*port)
        snprintf(text, sizeof text, "%s/%s", label->name, port);
    else
        snprintf(text, sizeof text, "%04x:%04x/%s", label->vendor, label->product, port);
    make_id(&identity, text);
    return identity;
}

void identity_next_twin(Identity *identity)
{
    size_t stem = strcspn(identity->id, "~");
    identity->twin++;
    snprintf(identity->id + stem, sizeof identity->id - stem, "~%d", identity->twin + 1);
}

DeviceModel identity_model(const Identity *identity)
{
    return (DeviceModel){(uint16_t)identity->bus, (uint16_t)identity->vendor,
                         (uint16_t)identity->product};
}

bool identity_is_built_in(const Identity *identity)
{
    return identity->bus == BUS_HOST || identity->bus == BUS_PARPORT || identity->bus == BUS_I2C ||
           identity->bus == BUS_SPI;
}

bool identity_same_model(const Identity *a, const Identity *b)
{
    /* mk_arcade_joystick gives each set of pins a product number of its own. */
    return a->bus == b->bus && a->vendor == b->vendor &&
           (a->product == b->product || identity_is_built_in(a));
}

bool identity_same_plug(const Identity *a, const Identity *b)
{
    size_t plug = strcspn(a->port, "/"); /* the USB interface comes after it */
    return !identity_is_built_in(a) && identity_same_model(a, b) && plug > 0 &&
           plug == strcspn(b->port, "/") && !strncmp(a->port, b->port, plug);
}

static bool has_socket(const Identity *identity)
{
    return identity->port[0] && identity->bus != BUS_BLUETOOTH;
}

int identity_compare_ports(const Identity *a, const Identity *b)
{
    int order = has_socket(b) - has_socket(a);
    if (!order)
        order = strverscmp(a->port, b->port);
    if (!order)
        order = a->twin - b->twin;
    return order ? order : strverscmp(a->name, b->name);
}
