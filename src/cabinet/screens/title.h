/* The title page: the cabinet's name is poured from sand, stands a while, and blows away. */
#pragma once

#include "cabinet/screens/screen.h"

constexpr int TITLE_TICKS = 11 * TICKS_PER_SECOND;

void title_draw(const ScreenView *view, Canvas canvas, uint32_t ticks, uint32_t rounds);
