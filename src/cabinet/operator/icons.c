#include "cabinet/operator/icons.h"

#include "gfx/theme.h"

static const Palette palette = {{['d'] = THEME_DUSK,
                                 ['m'] = THEME_MUTED,
                                 ['t'] = THEME_TEXT,
                                 ['s'] = THEME_SAND,
                                 ['g'] = THEME_GOLD,
                                 ['e'] = THEME_EMBER,
                                 ['r'] = THEME_DANGER,
                                 ['o'] = THEME_OASIS}};

// clang-format off
const Sprite icon_sliders = SPRITE(&palette,
    "..g......",
    "mmgmmmmmm",
    "..g......",
    "......g..",
    "mmmmmmgmm",
    "......g..",
    "...g.....",
    "mmmgmmmmm",
    "...g.....");

const Sprite icon_pulse = SPRITE(&palette,
    ".........",
    "...o.....",
    "...o.....",
    "..o.o....",
    "ooo.o..oo",
    "....o.o..",
    ".....oo..",
    ".....o...",
    ".........");

const Sprite icon_chart = SPRITE(&palette,
    "......gg.",
    "......gg.",
    "...ee.gg.",
    "...ee.gg.",
    "...ee.gg.",
    "oo.ee.gg.",
    "oo.ee.gg.",
    "oo.ee.gg.",
    "mmmmmmmmm");

const Sprite icon_bin = SPRITE(&palette,
    "...mmm...",
    "ttttttttt",
    ".........",
    ".mmmmmmm.",
    ".mdmdmdm.",
    ".mdmdmdm.",
    ".mdmdmdm.",
    ".mdmdmdm.",
    "..mmmmm..");

const Sprite icon_lock = SPRITE(&palette,
    "...ttt...",
    "..t...t..",
    "..t...t..",
    ".ggggggg.",
    ".gggdggg.",
    ".gggdggg.",
    ".sssdsss.",
    ".sssssss.",
    ".eeeeeee.");

const Sprite icon_power = SPRITE(&palette,
    "....r....",
    "..t.r.t..",
    ".t..r..t.",
    "t...r...t",
    "t...r...t",
    "t.......t",
    "t.......t",
    ".t.....t.",
    "..ttttt..");

const Sprite icon_exit = SPRITE(&palette,
    "mmmmm....",
    "m........",
    "m.....o..",
    "m......o.",
    "m..oooooo",
    "m......o.",
    "m.....o..",
    "m........",
    "mmmmm....");

const Sprite icon_back = SPRITE(&palette,
    "..m......",
    ".mm......",
    "mmmmmmm..",
    ".mm....m.",
    "..m.....m",
    "........m",
    "........m",
    ".......m.",
    "..mmmmm..");

const Sprite icon_blocks = SPRITE(&palette,
    "...ggg...",
    "...ggg...",
    "...sss...",
    ".........",
    ".........",
    "....o....",
    "r..ooo...",
    "rrooooo.e",
    "rrrooooee");

const Sprite icon_coin = SPRITE(&palette,
    "..ggggg..",
    ".gtggggs.",
    "gtggeggss",
    "ggggeggss",
    "ggggeggss",
    "ggggeggss",
    "ggggeggse",
    ".gggggse.",
    "..sssee..");

const Sprite icon_star = SPRITE(&palette,
    "....g....",
    "....g....",
    "...ggg...",
    "gggggggss",
    ".gggggss.",
    "..gggss..",
    "..ggsss..",
    ".gg...ss.",
    ".g.....s.");

const Sprite icon_screen = SPRITE(&palette,
    "ttttttttt",
    "tdddddddt",
    "tdddddgdt",
    "tddsddddt",
    "tdsssdedt",
    "tsssseeet",
    "ttttttttt",
    "....m....",
    "..mmmmm..");

const Sprite icon_speaker = SPRITE(&palette,
    "....t....",
    "...tt..o.",
    "..ttt...o",
    "mmttt.o.o",
    "mmttt.o.o",
    "mmttt.o.o",
    "..ttt...o",
    "...tt..o.",
    "....t....");

const Sprite icon_stick = SPRITE(&palette,
    "...rrr...",
    "..rtrrr..",
    "..rrrrr..",
    "...rrr...",
    "....t....",
    "....t....",
    "....t..g.",
    ".mmmmmmm.",
    "mmmmmmmmm");

const Sprite icon_grid = SPRITE(&palette,
    "ttttttttt",
    "t...t...t",
    "t...t...t",
    "t...t...t",
    "ttttrtttt",
    "t...t...t",
    "t...t...t",
    "t...t...t",
    "ttttttttt");

const Sprite icon_bars = SPRITE(&palette,
    "ttggoorrd",
    "ttggoorrd",
    "ttggoorrd",
    "ttggoorrd",
    "ttggoorrd",
    "ttggoorrd",
    "ttggoorrd",
    ".........",
    "ddmmmmttt");

const Sprite icon_drop = SPRITE(&palette,
    "....o....",
    "....o....",
    "...ooo...",
    "..ooooo..",
    ".ooooooo.",
    ".otooooo.",
    ".otooooo.",
    "..otooo..",
    "...ooo...");

const Sprite icon_chip = SPRITE(&palette,
    "..m.m.m..",
    ".ddddddd.",
    "mdddddddm",
    ".ddooodd.",
    "mddoooddm",
    ".ddooodd.",
    "mdddddddm",
    ".ddddddd.",
    "..m.m.m..");

const Sprite icon_warning = SPRITE(&palette,
    "....r....",
    "...rrr...",
    "...rtr...",
    "..rrtrr..",
    "..rrtrr..",
    ".rrrrrrr.",
    ".rrrtrrr.",
    "rrrrrrrrr",
    "rrrrrrrrr");

const Sprite icon_clock = SPRITE(&palette,
    "..sssss..",
    ".s.....s.",
    "s...t...s",
    "s...t...s",
    "s...ttt.s",
    "s.......s",
    "s.......s",
    ".s.....s.",
    "..sssss..");

const Sprite icon_tag = SPRITE(&palette,
    ".........",
    "ooooooooo",
    "ooooooooo",
    "t.......t",
    "t.mm.mm.t",
    "t.......t",
    "t.mmmm..t",
    "ttttttttt",
    ".........");

const Sprite icon_cup = SPRITE(&palette,
    "..ggggg..",
    "ggggggggg",
    "g.ggggg.g",
    "g.ggggg.g",
    ".ggggggg.",
    "...ggg...",
    "....g....",
    "....e....",
    "..eeeee..");

const Sprite icon_box = SPRITE(&palette,
    "...ggg...",
    "...ggg...",
    "...ggg...",
    ".........",
    "mmdddddmm",
    "mmmmmmmmm",
    "mmmmtmmmm",
    "mmmmmmmmm",
    "mmmmmmmmm");

const Sprite icon_usb = SPRITE(&palette,
    "...ttt...",
    "...tdt...",
    "...ttt...",
    "..ooooo..",
    "..ooooo..",
    "..ooooo..",
    "..oogoo..",
    "..ooooo..",
    "...ooo...");
// clang-format on
