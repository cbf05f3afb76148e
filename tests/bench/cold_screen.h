/* Screen buffers that are never in the processor's cache, as a dumb buffer never is. */
#pragma once

#include "gfx/canvas.h"

/* The next of a ring of buffers that is several times larger than the cache. */
Canvas cold_screen(Size size);

/* The baseline: one memset of such a buffer. */
void cold_screen_fill(Size size);
