#include "platform/controls/quirks.h"

#include <string.h>

static const KeyMapping j_pac_keys[] = {{KEY_F1, CONTROL_SERVICE}, {0}};

static const KeyMapping x_arcade_keys[] = {
    {KEY_3, CONTROL_COIN1},
    {KEY_4, CONTROL_COIN2},
    {KEY_C, CONTROL_P1_A},
    {KEY_5, CONTROL_P1_B},
    {KEY_E, CONTROL_P2_A},
    {KEY_LEFTBRACE, CONTROL_P2_B},
    {KEY_RIGHTBRACE, CONTROL_P2_A},
    {KEY_6, CONTROL_P2_B},
    {KEY_KP8, CONTROL_P1_UP},
    {KEY_KP2, CONTROL_P1_DOWN},
    {KEY_KP4, CONTROL_P1_LEFT},
    {KEY_KP6, CONTROL_P1_RIGHT},
    {0},
};

static const KeyMapping picade_keys[] = {{KEY_I, CONTROL_COIN1}, {KEY_O, CONTROL_P1_START}, {0}};

static const KeyMapping ibuffalo_keys[] = {
    {BTN_BASE, CONTROL_COIN1}, {BTN_BASE2, CONTROL_P1_START}, {0}};

#define ID(bus_type, vendor_id, product_id)                                                        \
    .bus = (bus_type), .vendor = (vendor_id), .product = (product_id)

static const Quirks table[] = {
    {"I-PAC Ultimate I/O", ID(BUS_USB, 0xd209, 0x0410), .coin_shortcut = true},
    {"I-PAC 2", ID(BUS_USB, 0xd209, 0x0420), .name_has = "I-PAC", .coin_shortcut = true},
    {"I-PAC 4", ID(BUS_USB, 0xd209, 0x0430), .coin_shortcut = true},
    {"Mini-PAC", ID(BUS_USB, 0xd209, 0x0440), .name_has = "Mini-PAC", .coin_shortcut = true},
    {"J-PAC", ID(BUS_USB, 0xd209, 0x0450), .name_has = "J-PAC", .coin_shortcut = true,
     .mappings = j_pac_keys},
    {"X-Arcade", ID(BUS_USB, 0xaa55, 0x0101), .name_has = "X-Arcade", .mappings = x_arcade_keys},
    {"Zero Delay", ID(BUS_USB, 0x0079, 0x0006), .hat_is_stick = true},
    {"iBuffalo pad", ID(BUS_USB, 0x0583, 0x2060), .name_has = "2-axis 8-button gamepad",
     .mappings = ibuffalo_keys},
    {"Picade HAT", ID(BUS_HOST, 0x0001, 0x0001), .unique_key = KEY_O, .mappings = picade_keys,
     .one_player = true},
};

static bool matches_id(const Quirks *quirks, const Identity *identity, const Capabilities *has)
{
    return quirks->bus == identity->bus && quirks->vendor == identity->vendor &&
           quirks->product == identity->product &&
           (!quirks->unique_key || has->keys[quirks->unique_key]);
}

/* Adapters and other revisions of a board change its id, but keep its name. */
static bool matches_name(const Quirks *quirks, const Identity *identity)
{
    return quirks->name_has && strcasestr(identity->name, quirks->name_has);
}

const Quirks *quirks_find(const Identity *identity, const Capabilities *capabilities)
{
    static const Quirks ordinary;
    for (const Quirks *quirks = table; quirks < table + COUNT_OF(table); quirks++)
        if (matches_id(quirks, identity, capabilities))
            return quirks;
    for (const Quirks *quirks = table; quirks < table + COUNT_OF(table); quirks++)
        if (matches_name(quirks, identity))
            return quirks;
    return &ordinary;
}
