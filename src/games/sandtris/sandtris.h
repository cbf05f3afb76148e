/* Sandtris: blocks that fall apart into sand, cleared by joining one colour from wall to wall. */
#pragma once

#include "games/game.h"

extern const GameKind sandtris_classic, sandtris_speeding, sandtris_versus, sandtris_timed,
    sandtris_sprint;
