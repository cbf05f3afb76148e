/* The size of the canvas for every screen that does not show a game. */
#pragma once

#include "gfx/canvas.h"

/* Gives 384x216 for a 16:9 display, 320x240 for a 4:3 one, and the same turned for portrait. */
static inline Size menu_canvas_size(Size shape)
{
    return canvas_size_for(shape, size_is_portrait(shape) ? (Size){216, 320} : (Size){320, 216});
}
