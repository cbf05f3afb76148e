/* What the opening hours and quiet hours mean now. With the time unknown, neither applies. */
#pragma once

#include "cabinet/facts.h"
#include "cabinet/settings.h"

static inline bool schedule_is_closed(const Settings *settings, ClockFacts clock)
{
    return clock.known && !hours_cover(settings->hours.open, clock.local_seconds);
}

static inline bool schedule_is_quiet(const Settings *settings, ClockFacts clock)
{
    return clock.known && hours_cover(settings->hours.quiet, clock.local_seconds);
}
