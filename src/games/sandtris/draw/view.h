/* The argument that every function takes which draws a part of a well. */
#pragma once

#include "games/sandtris/draw/layout.h"
#include "games/sandtris/feedback.h"
#include "gfx/theme.h"

typedef struct {
    const Match *match;
    const Well *well;
    const WellFeedback *feedback;
    const GameLook *look;
    int player;
    uint32_t tick;
} WellView;

static inline WellView well_view(const SandtrisState *game, int player, const GameLook *look)
{
    return (WellView){&game->match, &game->match.wells[player], &game->feedback.wells[player], look,
                      player,       game->feedback.tick};
}

/* Swells and fades once in `period` ticks, or holds steady if flashing is switched off. */
static inline int well_view_pulse(const WellView *view, int period)
{
    return view->look->flash ? theme_pulse(view->tick, period) : OPAQUE * 3 / 4;
}
