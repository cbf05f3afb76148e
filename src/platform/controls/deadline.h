/* Times by which something needs doing. */
#pragma once

#include "platform/clock.h"

#define NO_DEADLINE INT64_MAX

static inline Micros deadline_earlier(Micros a, Micros b)
{
    return a < b ? a : b;
}
