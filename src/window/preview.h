/* The preview's frame loop: the same cabinet, with a window for its screen and panel. */
#pragma once

#include "store/runner.h"

/* Runs until the window is closed, after SDL's video has started. */
[[nodiscard]] bool preview_run(Runner *runner, Problem *problem);
