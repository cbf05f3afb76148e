/* Game select: a moving card for each game on offer. Nothing is paid until one is chosen. */
#pragma once

#include "cabinet/screens/screen.h"

extern const Screen select_screen;
