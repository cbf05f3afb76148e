#include "games/sandtris/colours.h"

#include "gfx/theme.h"

constexpr int PATTERN_SIDE = 4;

static const struct {
    const char *name;
    Colour colour;
    Colour ink;
    uint8_t pattern[PATTERN_SIDE]; /* four cells a row */
} sands[GRAIN_GREY] = {
    {"Gold", 0xffcb2e, 0x8a5a00, {0xf, 0x0, 0x0, 0x0}},  /*  level stripes */
    {"Red", 0xee4a2a, 0x6a1408, {0x1, 0x2, 0x4, 0x8}},   /* slanting stripes */
    {"Green", 0x1cbca4, 0x08584e, {0x1, 0x1, 0x1, 0x1}}, /*  upright stripes */
    {"Blue", 0x3a5cf8, 0xb4ccff, {0x0, 0x6, 0x6, 0x0}},  /*  spots */
    {"White", 0xfff0ff, 0x7c6490, {0xf, 0x1, 0x1, 0x1}}, /*  a grid */
    {"Grey", 0x58555a, 0x58555a, {0x0, 0x0, 0x0, 0x0}},
};

Colour sandtris_colour(int colour)
{
    return sands[colour - 1].colour;
}

Colour sandtris_grain_colour(Grain grain)
{
    static const int lights[GRAIN_SHADES] = {-40, -27, -18, -9, 0, 0, 14, 32};
    return colour_shade(sandtris_colour(grain_colour(grain)), lights[grain_shade(grain)]);
}

const char *sandtris_colour_name(int colour)
{
    return sands[colour - 1].name;
}

RowMask sandtris_pattern(int colour, int y)
{
    uint64_t repeated = sands[colour - 1].pattern[y % PATTERN_SIDE] * UINT64_C(0x1111111111111111);
    return (RowMask){{repeated, repeated}};
}

Colour sandtris_pattern_ink(int colour)
{
    return sands[colour - 1].ink;
}

Colour sandtris_chain_colour(int chain)
{
    static const Colour heats[] = {THEME_OASIS, THEME_GOLD, THEME_EMBER, THEME_ROSE};
    return heats[clamp_int((chain - 1) / 2, 0, COUNT_OF(heats) - 1)];
}
