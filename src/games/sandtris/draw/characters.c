#include "games/sandtris/draw/characters.h"

#include "gfx/theme.h"

#define FACE_INKS                                                                                  \
    ['k'] = THEME_INK, ['w'] = 0xfff4dc, ['y'] = 0xffd23f, ['Y'] = 0xc08a1e, ['s'] = 0xe0a070,     \
    ['S'] = 0xa86c48, ['r'] = 0xff4060

static const Palette teal = {{FACE_INKS, ['a'] = 0x3fe0d0, ['A'] = 0x1f9a9a, ['b'] = 0x14606e}};
static const Palette rose = {{FACE_INKS, ['a'] = 0xff8fd0, ['A'] = 0xc8589e, ['b'] = 0x80306e}};
static const Palette fur = {{FACE_INKS, ['a'] = 0xf2c27a, ['A'] = 0xc88c48, ['b'] = 0xf09898}};
static const Palette scales = {{FACE_INKS, ['a'] = 0x6cd048, ['A'] = 0x38903c, ['b'] = 0x1c5434}};
static const Palette lapis = {{FACE_INKS, ['a'] = 0x6c9cff, ['A'] = 0x3558f0, ['b'] = 0x2030a0}};
static const Palette jet = {{FACE_INKS, ['a'] = 0x7c74a8, ['A'] = 0x4c4470, ['b'] = 0x3558f0}};

/* clang-format off */
#define NOMAD(palette) SPRITE(palette, \
    "........aaa", \
    "......aaaaa", \
    "....aaaaAAa", \
    "...aaaAAaay", \
    "..aaAAaaayr", \
    "..AAaaaaAAy", \
    "..aaaaAAAbb", \
    "..AAAAbbSSS", \
    "..AbbSSssss", \
    "..AbSkkksss", \
    "..AbSwwkkss", \
    "..AbSwwkkss", \
    "..AbSsssssS", \
    "..AAbbSSsss", \
    "..aAAAAbbbb", \
    "...aaaAAAAA", \
    "...AAaaaaaa", \
    "...bbAAAaaa", \
    "..AAAbbbAAA", \
    ".aaAAAAAbbb", \
    "aaaaaaAAAAy", \
    "aaaaaaaaAAY")

static const Sprite nomads[] = {NOMAD(&teal), NOMAD(&rose)};

static const Sprite scarab = SPRITE(&lapis,
    ".......y...",
    "...Y..y....",
    "..Y...y.AAA",
    "..Y....AAaa",
    "..Y...AwwAa",
    "...Y..AwkAA",
    "....Y..bbbb",
    ".....YAAaaa",
    ".....AAaaaa",
    "..YY.AAAaAA",
    ".Y..YyyyyyY",
    ".Y..bAAaAAy",
    "Y..bAAawaAy",
    "...bAAawaAy",
    "...bAAaaAAy",
    "..YbAAaaAAy",
    ".Y.bbAAAAAy",
    ".Y..bAAAAby",
    ".Y..bbAAbby",
    "..Y..bbbbby",
    "..Y....bbbY",
    "...........");

static const Sprite fennec = SPRITE(&fur,
    "aa.........",
    "aaa........",
    "abaa.......",
    "abbaa......",
    "abbbaa.....",
    "abwbbaa....",
    "Abwwbbaa...",
    "Aabwwbaa...",
    ".Abbwbaaaaa",
    ".AAbbaaaaaa",
    "..AAaaaaaaa",
    "...Aaawwaaa",
    "...aawkkwaa",
    "..aaawkwkaa",
    ".aawwwkkkaa",
    "..wwwwwwAaa",
    "...wwwwwwaa",
    ".....wwwwwk",
    ".......wwkk",
    "......AAwww",
    ".....aaAAwb",
    "....aaaaAAA");

static const Sprite cobra = SPRITE(&scales,
    ".......AAAA",
    ".....AAaaaa",
    "...AAbAaaaa",
    "..AAbbkkaaa",
    ".AaAbbyykaa",
    ".AaAbbykyaa",
    "AaaAbbAaaaa",
    "AayAbbAaaka",
    "AayAbbbkkkk",
    "AaaAbbbwkkk",
    "AaaAAbbwAAr",
    ".AayAbbbYyr",
    ".AaaAAbbyrw",
    "..AaaAbbYYY",
    "...AAAbbyyw",
    ".....AAbYYY",
    ".......Ayyw",
    "....AAAAYYY",
    "..AAaaaAyyy",
    ".AaaAAAAAAA",
    ".AAaaaaaaaa",
    "..bAAAAAAAA");

static const Sprite jackal = SPRITE(&jet,
    "....a......",
    "....aa.....",
    "...aya.....",
    "...ayAa....",
    "...ayYa....",
    "...ayYAa...",
    "...ayYAa...",
    "...aAAAaaaa",
    "..yaAAAAAAa",
    "..baAAAAAAa",
    ".yyayyyAAAa",
    ".bbaAyrryAa",
    ".yyaAAyyyAa",
    "bbbkAAAAAaa",
    "yyyykAAAAaa",
    "bbbbbkAAAaa",
    "yyyyy.kAAaa",
    "bbbbb.kAAaa",
    "yyyyyYkwAkk",
    "bbbbbyykAAk",
    "yyyyybbykkk",
    ".YYYyyybbbb");

static const Sprite pharaoh = SPRITE(&lapis,
    "..........r",
    "......yyyyY",
    "....yyAAyAr",
    "...AAAyyAyr",
    "..yyyAAyAyY",
    "..AAAyyyyyy",
    ".yyyybYYYYY",
    ".AAAAbkkkyy",
    ".yyyybyyyyy",
    "AAAAAkkwkky",
    "yyyyybykkyw",
    "AAAAAbyyyyw",
    "yyyyybYyyYy",
    "AAAAAbYyyyY",
    ".yyyybbYykk",
    "..AAAAbYyyy",
    "...yyybbYYY",
    "...AAAbrbbA",
    "..YyyybaabY",
    ".YYAAAbrrbA",
    "YyYyyybaabY",
    "yyYAAAbyyYA");
/* clang-format on */

static const Character people[MAX_PLAYERS] = {
    {"PLAYER 1", THEME_OASIS, &nomads[0]},
    {"PLAYER 2", THEME_ROSE, &nomads[1]},
};

static const Character rivals[RIVAL_COUNT] = {
    {"SCARAB", 0x6c9cff, &scarab},     {"FENNEC", THEME_SAND, &fennec},
    {"COBRA", 0x6cd048, &cobra},       {"JACKAL", THEME_MUTED, &jackal},
    {"PHARAOH", THEME_GOLD, &pharaoh},
};

const Character *sandtris_character(const Match *match, int player)
{
    return player && match_has_rival(match) ? &rivals[match->round] : &people[player];
}

void sandtris_character_draw(Canvas canvas, Point at, const Character *character, SpriteStyle style)
{
    sprite_draw(canvas, at, character->half_face, style);
    at.x += FACE_SIDE / 2 * max_int(1, style.scale);
    style.mirror = true;
    sprite_draw(canvas, at, character->half_face, style);
}
