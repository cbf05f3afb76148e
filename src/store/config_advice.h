/* What to say about a mistake in the config: its cause, and what was probably meant. */
#pragma once

#include "base/problem.h"

/* For names that are not in the settings table. `group` is nullptr outside every group. */
Problem config_advise_group(const char *name);
Problem config_advise_setting(const char *group, const char *name);

/* For a malformed or huge number that follows `name`. */
Problem config_advise_number(const char *name, const char *number);

/* For libconfig's `error`, in the line that `line` starts with. */
Problem config_advise_syntax(const char *error, const char *line);
