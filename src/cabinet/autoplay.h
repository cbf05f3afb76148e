/* A bot at the panel, for scripts. */
#pragma once

#include "cabinet/cabinet.h"

/* Starts zeroed, and follows whichever game is being played. */
typedef struct {
    Bot bot;
    uint64_t game_number;
    int seat;
} Autoplayer;

/* Works that player's stick and buttons for the coming tick; lets go of them outside a game. */
void autoplay_tick(const Cabinet *cabinet, Autoplayer *autoplayer, int player, Panel *panel);
