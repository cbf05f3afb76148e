#include "games/wizard/draw/layout.h"

#include "gfx/canvas.h"
#include "sand/dunes.h"

Size layout_canvas_size(Size shape)
{
    return (Size){DUNES_WIDTH, canvas_size_for(shape, (Size){DUNES_WIDTH, DUNES_HEIGHT}).height};
}

Layout layout_for(Size canvas)
{
    int spare = canvas.height - DUNES_HEIGHT;
    int top = spare - spare / 3;
    int bottom = top + DUNES_HEIGHT;
    if (spare < DUNES_HEIGHT)
        return (Layout){.field_top = top,
                        .scale = 1,
                        .moon = {338, 44 + top / 2},
                        .score = {DUNES_WIDTH / 2, 6},
                        .tank = {20, 7, 92, 9},
                        .erase_switch = {6, canvas.height - 31, 88, 19}};
    return (Layout){.field_top = top,
                    .scale = 2,
                    .moon = {300, top * 2 / 3 + 30},
                    .score = {DUNES_WIDTH / 2, 18},
                    .tank = {52, bottom + 8, 324, 16},
                    .erase_switch = {200, bottom + 32, 176, 30}};
}
