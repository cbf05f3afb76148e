/*
 * A cabinet joined to its config file and state folder: what run, simulate and the preview share.
 * It reports their problems on standard error, as well as in the cabinet's facts.
 */
#pragma once

#include "cabinet/cabinet.h"
#include "store/runner_options.h"

typedef struct Runner Runner;

/*
 * Loads both and starts the cabinet. A bad config or disk is not fatal: it shows in the cabinet's
 * facts. It gives nullptr if another Sandcade has the state folder.
 */
[[nodiscard]] Runner *runner_open(const RunnerOptions *options, Problem *problem);
/* Stops the cabinet and waits for its last save. False if that failed. */
[[nodiscard]] bool runner_close(Runner *runner, Problem *problem);

Cabinet *runner_cabinet(Runner *runner);

/* Ticks the cabinet and carries out its requests in the background. Never waits for the disk. */
const Requests *runner_tick(Runner *runner, const Panel *panel);

/* Waits for any save that is due, for a caller that may not tick again for a long time. */
void runner_flush(Runner *runner);

/* Reads the config again, off this thread; a later tick takes it. */
void runner_reload(Runner *runner);
