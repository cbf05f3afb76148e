#include "games/wizard/draw/light.h"

constexpr int FADE_COLUMNS = 80; /* on each side of a boundary */

/* Colours change in steps of this much, since each change redraws every pixel of the screen. */
constexpr int SUNRISE_STEP = 16;
constexpr int FADE_STEP = 32;

static const Light night = {{0x0a0a2e, 0x1a1040, 0x3c4c9c, 0x2a2868, 0x262664, 0x2c2c74, 0x221e5a,
                             0x181240, 0x8ca4ff, 0xf0eed8, 0x6a5058, 0x8c7c9c},
                            0};
static const Light dawn = {{0x1e1450, 0x80306c, 0xff9458, 0xc05478, 0x6a2e68, 0x74306a, 0x522258,
                            0x321642, 0xff9c78, 0xffdca8, 0x7e564c, 0xb07c68},
                           OPAQUE / 2};

static Light mix(Light from, Light to, int amount)
{
    for (int role = 0; role < LIGHT_COUNT; role++)
        from.of[role] = colour_mix(from.of[role], to.of[role], amount);
    from.day += (to.day - from.day) * amount / OPAQUE;
    return from;
}

static Light light_in(WizardStage stage, int distance)
{
    Light own = wizard_places[stage.kind].light;
    if (stage.kind != STAGE_DUNES)
        return own;
    int risen =
        clamp_int((distance - stage.from) * 2 * OPAQUE / (stage.to - FADE_COLUMNS - stage.from), 0,
                  2 * OPAQUE);
    risen -= risen % SUNRISE_STEP;
    return risen < OPAQUE ? mix(night, dawn, risen) : mix(dawn, own, risen - OPAQUE);
}

Light wizard_light_at(int ramp, int distance)
{
    WizardStage earlier = wizard_stage_at(ramp, max_int(0, distance - FADE_COLUMNS));
    WizardStage later = wizard_stage_at(ramp, distance + FADE_COLUMNS);
    int faded =
        min_int((distance + FADE_COLUMNS - later.from) * OPAQUE / (2 * FADE_COLUMNS), OPAQUE);
    return mix(light_in(earlier, distance), light_in(later, distance), faded - faded % FADE_STEP);
}

void wizard_light_tint(Light *light, Colour colour, int amount)
{
    for (int role = 0; role < LIGHT_COUNT; role++)
        light->of[role] = colour_mix(light->of[role], colour, amount);
}

int wizard_light_presence(WizardStage stage, int distance)
{
    int inside = min_int(stage.from ? distance - stage.from : FADE_COLUMNS, stage.to - distance);
    int outside = max_int(0, FADE_COLUMNS - inside);
    return OPAQUE - outside * outside * OPAQUE / (FADE_COLUMNS * FADE_COLUMNS);
}
