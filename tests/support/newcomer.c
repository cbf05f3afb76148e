#include "support/newcomer.h"

const char *const newcomer_names[NEWCOMER_KINDS] = {"Touches nothing", "Holds A", "Mashes",
                                                    "Scribbles"};

Newcomer newcomer_start(NewcomerKind kind, uint32_t seed)
{
    return (Newcomer){.kind = kind, .rng = {hash_noise(seed)}};
}

static void mash(Newcomer *newcomer)
{
    static const uint8_t across[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const uint8_t along[] = {0, BUTTON_UP, BUTTON_DOWN};
    uint8_t held = ~newcomer->input.held & BUTTON_A;
    held |= across[rng_below(&newcomer->rng, COUNT_OF(across))];
    held |= along[rng_below(&newcomer->rng, COUNT_OF(along))];
    newcomer->input.held = held;
    newcomer->ticks_left = rng_between(&newcomer->rng, 4, 12);
}

static void scribble(Newcomer *newcomer)
{
    constexpr int FASTEST = 3 * ROLL_PER_CELL;
    newcomer->input.held = BUTTON_A;
    newcomer->input.roll_x = (int16_t)rng_between(&newcomer->rng, -FASTEST, FASTEST);
    newcomer->input.roll_y = (int16_t)rng_between(&newcomer->rng, -FASTEST, FASTEST);
    newcomer->ticks_left = rng_between(&newcomer->rng, 10, 30);
}

PlayerInput newcomer_think(Newcomer *newcomer)
{
    uint8_t before = newcomer->input.held;
    bool changes = --newcomer->ticks_left <= 0;
    if (newcomer->kind == NEWCOMER_HOLDER)
        newcomer->input.held = BUTTON_A;
    else if (newcomer->kind == NEWCOMER_MASHER && changes)
        mash(newcomer);
    else if (newcomer->kind == NEWCOMER_SCRIBBLER && changes)
        scribble(newcomer);
    newcomer->input.pressed = newcomer->input.held & ~before;
    return newcomer->input;
}
