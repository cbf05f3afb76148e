/* The small pictures beside the menu's rows. */
#pragma once

#include "gfx/sprite.h"

constexpr int ICON_SIDE = 9;

extern const Sprite icon_sliders, icon_pulse, icon_chart, icon_bin, icon_lock, icon_power,
    icon_exit, icon_back, icon_blocks, icon_coin, icon_star, icon_screen, icon_speaker, icon_stick,
    icon_grid, icon_bars, icon_drop, icon_chip, icon_warning, icon_clock, icon_tag, icon_cup,
    icon_box, icon_usb;
