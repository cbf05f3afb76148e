/* Enlarges or shrinks a canvas into a screen buffer, which it only ever writes. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/viewport.h"

/* What one buffer holds, so that only differences are written. Zeroed, it knows nothing. */
typedef struct {
    Viewport viewport;
    Picture shown; /* the size is the canvas's; the pixels are as turned and shrunk */
} ScalerMemory;

/* `buffer` is viewport->pixels in size, and always comes with the same `memory`. */
void scaler_draw(ScalerMemory *memory, Canvas buffer, Canvas source, const Viewport *viewport);
