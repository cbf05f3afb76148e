/* The whole game's state, and the parts of its picture. */
#pragma once

#include "games/sandtris/layout.h"
#include "games/sandtris/show.h"

typedef struct {
    Contest contest;
    Show show;
} Sandtris;

/* One well as it is being looked at. */
typedef struct {
    const Contest *contest;
    const Well *well;
    const WellShow *show;
    const GameLook *look;
    int player;
    uint32_t tick;
} WellView;

static inline WellView well_view(const Sandtris *game, int player, const GameLook *look)
{
    return (WellView){
        &game->contest, &game->contest.wells[player], &game->show.wells[player], look, player,
        game->show.tick};
}

/* Swells and fades once in `period` ticks, or holds steady if flashing is switched off. */
int well_view_pulse(const WellView *view, int period);

void sandtris_draw(const Sandtris *game, Canvas canvas, const GameLook *look, const GameKind *kind);
