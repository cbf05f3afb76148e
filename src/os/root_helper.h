/* Asks systemd/root-helper for one of the few things that the unprivileged service cannot do. */
#pragma once

#include "base/problem.h"

/* Sends one line and waits for the answer, which may take as long as a disk does to mount. */
[[nodiscard]] bool root_helper_ask(const char *request, Problem *problem);
