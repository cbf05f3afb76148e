#include "games/sandtris/draw/logos.h"

#include "gfx/theme.h"

static const Palette inks = {{['k'] = THEME_INK,
                              ['w'] = 0xfff4dc,
                              ['y'] = 0xffcb2e,
                              ['Y'] = 0xc08a1e,
                              ['r'] = 0xee4a2a,
                              ['R'] = 0xa02c1c,
                              ['t'] = 0x24c4b0,
                              ['T'] = 0x17867e,
                              ['b'] = 0x3558f0,
                              ['g'] = 0xa893d6,
                              ['n'] = 0x241650,
                              ['p'] = THEME_ROSE,
                              ['P'] = 0xc8589e,
                              ['o'] = THEME_EMBER}};

/* clang-format off */
static const Sprite hourglass = SPRITE(&inks,
    "kkkkkkkkkkkkkkkk",
    "kwyyyyyyyyyyyyYk",
    "kYYYYYYYYYYYYYYk",
    ".kgnnnnnnnnnngk.",
    ".kgwnnnnnnnnngk.",
    ".kgwttttttttTgk.",
    "..kgttttttTTgk..",
    "...kgrrrrrRgk...",
    "....kgrrrRgk....",
    ".....kgrRgk.....",
    ".....kgrngk.....",
    "....kgnnrngk....",
    "...kgnnrnnngk...",
    "..kgwnnrrnnngk..",
    ".kgwnnyrryynngk.",
    ".kgnyyyyyyyyYgk.",
    ".kgbbbbyybbbbgk.",
    "kwyyyyyyyyyyyyYk",
    "kYYYYYYYYYYYYYYk",
    "kkkkkkkkkkkkkkkk");

static const Sprite comet = SPRITE(&inks,
    "........o.........",
    "..r.....o......r..",
    "..r..o..y...o..r..",
    "..o..o..yy..o..o..",
    "..o..y.oyyo.y..o..",
    "..oo.yyoywoyyy.o..",
    "..oyoywyywyywyoy..",
    "..kkkkkkkkkkkkkk..",
    "..kwwwwwtwwwwwtk..",
    "..kwttttTwttttTk..",
    "..kwtTttTwtttTTk..",
    "..kwttttTwttttTk..",
    "..ktTTTTTtTTTTTk..",
    "..kwwwwwtwwwwwtk..",
    "..kwtttTTwttttTk..",
    "..kwttttTwtTttTk..",
    "t.kwtttttTttttTk.t",
    ".tktTTTTTtTTTTTkt.",
    "t.kkkkkkkkkkkkkk.t",
    ".t.t..........t.t.");

static const Sprite clash = SPRITE(&inks,
    "............kkkk....",
    "...........kwyk.....",
    "kkkkkkkkk.kwyk......",
    "kwwwwwwwkkwyyk......",
    "kwttttttkwyyk.......",
    "kwtTtttkwyyk.kkkkkkk",
    "kwttttkwyyykkkwwwwpk",
    "kwtttkwyyyyyyykpppPk",
    "kwttkwyyyyyyykppPpPk",
    "kwttkkkkwyyykpppppPk",
    "kwtttTkwyyykppppppPk",
    "kwtTttkwyykwpppPppPk",
    "kwtttkwyykwpppppppPk",
    "ktTTTkwykkwppPppppPk",
    "kkkkkwyk.kwpppppppPk",
    "....kyk..kwpppppPpPk",
    "...kyk...kpPPPPPPPPk",
    "...kk....kkkkkkkkkkk");
/* clang-format on */

const LogoStyle sandtris_classic_logo = {{0xffe27a, 0xffcb2e, 0xee4a2a, 0x24c4b0}, &hourglass};
const LogoStyle sandtris_speeding_logo = {{0xfff4dc, 0xffcb2e, THEME_EMBER, 0xee3a3a}, &comet};
const LogoStyle sandtris_versus_logo = {{0xb8fff4, THEME_OASIS, THEME_ROSE, 0xd8489e}, &clash};
