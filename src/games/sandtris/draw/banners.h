/* Draws what goes over a field: the timer, the queue of grey sand and announcements. */
#pragma once

#include "games/sandtris/draw/view.h"

void sandtris_banners_draw(const WellView *view, Canvas field);
