/* A pretend machine round a session: a panel that steps work, a screen in memory and a WAV file. */
#pragma once

#include "cli/command.h"
#include "cli/script.h"

typedef struct Simulator Simulator;

[[nodiscard]] Simulator *simulator_open(Session *session, const Options *options, Problem *problem);
/* False if the WAV file could not be finished. The session stays open. */
[[nodiscard]] bool simulator_close(Simulator *simulator, Problem *problem);

/* False if a picture or the sound could not be written. */
[[nodiscard]] bool simulator_run(Simulator *simulator, const ScriptStep *step, Problem *problem);
