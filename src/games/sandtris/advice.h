/* What the game tells a player: where to drop in the lesson, and what went wrong afterwards. */
#pragma once

#include "base/short_text.h"
#include "games/sandtris/match.h"

/* The lesson's path grows from the walls, and its arrow marks the place that adds most to it. */
typedef struct {
    bool shown;
    int gap_left, gap_end; /* the columns that the path has yet to cross */
    int arrow;             /* the column for the middle of the piece */
} Guide;

/* What a tip needs to know of the play that came before the end. */
typedef struct {
    bool aimed;
    int blocks;
    int best_chain;
    int penalties;
} PlayHistory;

Guide sandtris_advice_guide(const Well *well);
/* Says what the colour that came nearest to a clear still lacks. */
ShortText sandtris_advice_missing(const GrainGrid *grid);
/* Gives one true sentence about the player's game, on the tick that play stops. */
ShortText sandtris_advice_tip(const Match *match, int player, const PlayHistory *history);
