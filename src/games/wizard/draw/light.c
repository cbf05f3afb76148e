#include "games/wizard/draw/light.h"

/* Points. */
constexpr int SUNRISE = 500;
constexpr int DAYTIME = 200;
constexpr int SUNSET = 300;
constexpr int NIGHT = 150;

static const Colour night[LIGHT_COUNT] = {0x0a0a2e, 0x1a1040, 0x3c4c9c, 0x2a2868,
                                          0x262664, 0x2c2c74, 0x221e5a, 0x181240,
                                          0x8ca4ff, 0xf0eed8, 0x6a5058};
static const Colour dawn[LIGHT_COUNT] = {0x1e1450, 0x80306c, 0xff9458, 0xc05478, 0x6a2e68, 0x74306a,
                                         0x522258, 0x321642, 0xff9c78, 0xffdca8, 0x7e564c};
static const Colour day[LIGHT_COUNT] = {0x8b3a0f, 0xd47a3a, 0xffe09a, 0xf0a858, 0xb85c34, 0xb0542e,
                                        0x843626, 0x52202a, 0xffc878, 0xffe468, 0x8b6347};

static int daylight(uint32_t score)
{
    int hour = (int)(score % (SUNRISE + DAYTIME + SUNSET + NIGHT));
    int until_dark = SUNRISE + DAYTIME + SUNSET - hour;
    return clamp_int(min_int(hour * OPAQUE / SUNRISE, until_dark * OPAQUE / SUNSET), 0, OPAQUE);
}

Light wizard_light_for(uint32_t score)
{
    /* In steps too small to notice, since each one changes every pixel of the screen. */
    constexpr int STEP = 4;
    Light light = {.day = daylight(score) / STEP * STEP};
    for (int role = 0; role < LIGHT_COUNT; role++) {
        light.of[role] = light.day < OPAQUE / 2
                             ? colour_mix(night[role], dawn[role], 2 * light.day)
                             : colour_mix(dawn[role], day[role], 2 * light.day - OPAQUE);
    }
    return light;
}

void wizard_light_tint(Light *light, Colour colour, int amount)
{
    for (int role = 0; role < LIGHT_COUNT; role++)
        light->of[role] = colour_mix(light->of[role], colour, amount);
}
