/*
 * Opening hours and quiet hours. Each weekday has one span, which may run on past midnight. A span
 * is packed into an int, so that the settings table can hold it as it holds a number.
 */
#pragma once

#include "cabinet/calendar.h"

/* A span is the minute at which it starts, times HOURS_START_FACTOR, plus its length in minutes. */
constexpr int HOURS_START_FACTOR = 2048;
constexpr int HOURS_NEVER = 0;
constexpr int HOURS_ALL_DAY = MINUTES_PER_DAY;

/* Reads "all day", "never", "closed" or a span such as "10:00-23:30", "9-17" or "18:00 - 02:00". */
[[nodiscard]] bool hours_parse(const char *words, int *span);
ShortText hours_spell(int span);

/* Whether that time is in its own day's span, or in what is left of the day before's. */
bool hours_cover(const int week[DAYS_PER_WEEK], int64_t local_seconds);
