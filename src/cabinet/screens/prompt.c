#include "cabinet/screens/prompt.h"

#include "gfx/theme.h"

const char *start_control_prompt(const ScreenView *view)
{
    unsigned kinds = view->facts->controls.kinds[0];
    if (kinds & HAS_STICK || !kinds)
        return "PRESS START";
    return kinds & HAS_TOUCH ? "TOUCH TO PLAY" : "PRESS A BUTTON";
}

const char *start_prompt(const ScreenView *view)
{
    return screen_can_afford(view, 1) ? start_control_prompt(view) : "INSERT COIN";
}

const char *join_prompt(const ScreenView *view)
{
    if (!visit_has_room(view->visit) || !view->facts->controls.kinds[1])
        return nullptr;
    if (!screen_can_afford(view, 1))
        return "INSERT COIN TO JOIN";
    return view->visit->second_side ? "1P START TO JOIN" : "2P START TO JOIN";
}

bool start_lamp_blink(const ScreenView *view)
{
    return view->tick % TICKS_PER_SECOND < TICKS_PER_SECOND / 2;
}

void start_lamps_invite(ScreenContext *context)
{
    for (int player = 0; player < MAX_PLAYERS; player++)
        context->requests->start_lamps[player] =
            start_lamp_blink(context->view) && screen_can_afford(context->view, player + 1);
}

Colour prompt_colour(const ScreenView *view)
{
    return colour_shade(THEME_GOLD, theme_pulse((uint32_t)view->tick, TICKS_PER_SECOND) - 50);
}
