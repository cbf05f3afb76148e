#include "platform/controls/boards.h"

static const Wire j_pac_wires[] = {{KEY_F1, CONTROL_SERVICE}, {0}};

static const Wire x_arcade_wires[] = {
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

static const Wire picade_wires[] = {{KEY_I, CONTROL_COIN1}, {KEY_O, CONTROL_P1_START}, {0}};

static const Wire ibuffalo_wires[] = {
    {BTN_BASE, CONTROL_COIN1}, {BTN_BASE2, CONTROL_P1_START}, {0}};

#define ID(bus_type, vendor_id, product_id)                                                        \
    .bus = (bus_type), .vendor = (vendor_id), .product = (product_id)

static const Board boards[] = {
    {"I-PAC Ultimate I/O", ID(BUS_USB, 0xd209, 0x0410), .coin_shortcut = true},
    {"I-PAC 2", ID(BUS_USB, 0xd209, 0x0420), .coin_shortcut = true},
    {"I-PAC 4", ID(BUS_USB, 0xd209, 0x0430), .coin_shortcut = true},
    {"Mini-PAC", ID(BUS_USB, 0xd209, 0x0440), .coin_shortcut = true},
    {"J-PAC", ID(BUS_USB, 0xd209, 0x0450), .coin_shortcut = true, .wires = j_pac_wires},
    {"X-Arcade", ID(BUS_USB, 0xaa55, 0x0101), .wires = x_arcade_wires},
    {"Zero Delay", ID(BUS_USB, 0x0079, 0x0006), .hat_is_stick = true},
    {"iBuffalo pad", ID(BUS_USB, 0x0583, 0x2060), .wires = ibuffalo_wires},
    {"Picade HAT", ID(BUS_HOST, 0x0001, 0x0001), .telltale_key = KEY_O, .wires = picade_wires,
     .one_player = true},
};

const Board *board_of(const Identity *identity, const Capabilities *capabilities)
{
    static const Board ordinary;
    for (const Board *board = boards; board < boards + COUNT_OF(boards); board++)
        if (board->bus == identity->bus && board->vendor == identity->vendor &&
            board->product == identity->product &&
            (!board->telltale_key || capabilities->keys[board->telltale_key]))
            return board;
    return &ordinary;
}
