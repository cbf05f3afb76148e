/* A well's piece, from appearing to landing. */
#pragma once

#include "games/sandtris/well.h"

/* Aims and drops. Unlike the rest of play, this goes on during a clear. */
void falling_steer(Well *well, const PlayerInput *input, WellEvents *events);

void falling_advance(Well *well, WellEvents *events);
