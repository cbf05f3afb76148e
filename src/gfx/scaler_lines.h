/* The scaler's input: a canvas turned, mirrored and perhaps shrunk, as lines of cells. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/quad.h"
#include "gfx/viewport.h"

constexpr int TURN_BAND_ROWS = 2 * QUAD;

typedef struct {
    const Colour *origin; /* of the turned canvas, which is walked in these steps */
    ptrdiff_t step_x, step_y;
    Size turned;
    Size cells;                     /* the turned canvas, or the target where that is smaller */
    int edges[CANVAS_MAX_SIDE + 1]; /* each cell's first column in the turned canvas */
    alignas(64) Colour band[TURN_BAND_ROWS][CANVAS_MAX_SIDE];
    Colour shrunk[CANVAS_MAX_SIDE];
} ScalerLines;

/* The first of `length` pixels whose centre is not before this cell. */
static inline int scaler_cell_edge(int cell, int cells, int length)
{
    return (2 * cell * length + cells - 1) / (2 * cells);
}

void scaler_lines_start(ScalerLines *lines, Canvas source, const Viewport *viewport, Size target);

/* Lines must be asked for in order, and each is good only until the next. */
const Colour *scaler_lines_get(ScalerLines *lines, int y);
