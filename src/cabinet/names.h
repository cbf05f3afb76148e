/* Which initials players may sign. */
#pragma once

#include "cabinet/scores.h"

/* Whether they are on the built-in list of rude initials, or among the words of `extra`. */
bool names_are_blocked(const char *initials, const char *extra);
