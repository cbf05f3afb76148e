/* What to say about a name in the config that is not in the settings table. */
#pragma once

#include "base/problem.h"

bool config_names_has_group(const char *group);

Problem config_names_refuse_group(const char *name);
/* `group` is NULL for a setting that is outside every group. */
Problem config_names_refuse_setting(const char *group, const char *name);
