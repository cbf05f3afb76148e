/* What each part of a well's picture is given. */
#pragma once

#include "games/sandtris/draw/layout.h"
#include "games/sandtris/state.h"
#include "gfx/theme.h"

/* One well as it is being looked at. */
typedef struct {
    const Contest *contest;
    const Well *well;
    const WellShow *show;
    const GameLook *look;
    int player;
    uint32_t tick;
} WellView;

static inline WellView well_view(const SandtrisState *game, int player, const GameLook *look)
{
    return (WellView){
        &game->contest, &game->contest.wells[player], &game->show.wells[player], look, player,
        game->show.tick};
}

/* Swells and fades once in `period` ticks, or holds steady if flashing is switched off. */
static inline int well_view_pulse(const WellView *view, int period)
{
    return view->look->flash ? theme_pulse(view->tick, period) : OPAQUE * 3 / 4;
}
