#include "cabinet/screens/prompt.h"

#include "gfx/theme.h"

const char *start_prompt(const Cabinet *cabinet)
{
    unsigned kinds = cabinet->facts.controls.kinds[0];
    if (!visit_affordable(cabinet, 1))
        return "INSERT COIN";
    if (kinds & HAS_STICK || !kinds)
        return "PRESS START";
    return kinds & HAS_TOUCH ? "TOUCH TO PLAY" : "PRESS A BUTTON";
}

bool start_lamp_blink(const Cabinet *cabinet)
{
    return cabinet->tick % TICKS_PER_SECOND < TICKS_PER_SECOND / 2;
}

void start_lamps_invite(Cabinet *cabinet)
{
    for (int player = 0; player < MAX_PLAYERS; player++)
        cabinet->requests.start_lamps[player] =
            start_lamp_blink(cabinet) && visit_affordable(cabinet, player + 1);
}

Colour prompt_colour(const Cabinet *cabinet)
{
    return colour_shade(THEME_GOLD, theme_pulse((uint32_t)cabinet->tick, TICKS_PER_SECOND) - 50);
}
