/* The result, over the game's last picture. */
#pragma once

#include "cabinet/screens/screen.h"

extern const Screen game_over_screen;
