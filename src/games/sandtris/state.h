/* A running game, as the cabinet holds it. */
#pragma once

#include "games/sandtris/show.h"

typedef struct {
    Contest contest;
    Show show;
} SandtrisState;
