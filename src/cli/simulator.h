/* A pretend machine round a runner: a panel that steps work, a screen in memory and a WAV file. */
#pragma once

#include "cli/command.h"
#include "cli/script.h"

typedef struct Simulator Simulator;

[[nodiscard]] Simulator *simulator_open(Runner *runner, const Options *options, Problem *problem);
/* False if the WAV file could not be finished. The runner stays open. */
[[nodiscard]] bool simulator_close(Simulator *simulator, Problem *problem);

/* False if a picture or the sound could not be written. */
[[nodiscard]] bool simulator_run(Simulator *simulator, const ScriptStep *step, Problem *problem);
