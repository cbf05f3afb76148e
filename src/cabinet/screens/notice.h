/* Draws messages for the owner over the attract loop. */
#pragma once

#include "cabinet/screens/screen.h"

/* A fault in the config file or in saving shows on every page, and the rest only on the title. */
void notice_draw(const ScreenView *view, Canvas canvas, bool on_title);
