/* What to say about a mistake in the config: its cause, and what was probably meant. */
#pragma once

#include "base/problem.h"

bool config_group_exists(const char *group);

/* Both explain a name that is not in the settings table. `group` is "" outside every group. */
Problem config_advise_group(const char *name);
Problem config_advise_setting(const char *group, const char *name);

/* Explains libconfig's `error`, in the line that `line` starts with. */
Problem config_advise_syntax(const char *error, const char *line);
