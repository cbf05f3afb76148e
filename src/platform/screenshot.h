#pragma once

#include "base/problem.h"
#include "gfx/canvas.h"

/* Writes the canvas as a PNG. */
[[nodiscard]] bool screenshot_save(Canvas canvas, const char *path, Problem *problem);
