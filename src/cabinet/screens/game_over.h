/* The result card, over the game's last picture. */
#pragma once

#include "cabinet/screens/mash_guard.h"

/* Its state is a MashGuard. */
extern const Screen game_over_screen;
