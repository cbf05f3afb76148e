/* Words for the owner, over the attract loop. */
#pragma once

#include "cabinet/screens/screen.h"

/* A broken config file shows on every page; the rest only on the title. */
void notice_draw(const ScreenView *view, Canvas canvas, bool on_title);
