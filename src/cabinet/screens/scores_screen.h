/* The table that a game has just gone into, and the offer of another go. */
#pragma once

#include "cabinet/screens/screen.h"

extern const Screen scores_screen;
