/* Dates and times on the venue's wall clock, which is counted in seconds since 1970 began. */
#pragma once

#include <stdint.h>

#include "base/short_text.h"

constexpr int SECONDS_PER_MINUTE = 60;
constexpr int MINUTES_PER_HOUR = 60;
constexpr int HOURS_PER_DAY = 24;
constexpr int DAYS_PER_WEEK = 7;
constexpr int MINUTES_PER_DAY = HOURS_PER_DAY * MINUTES_PER_HOUR;
constexpr int SECONDS_PER_HOUR = MINUTES_PER_HOUR * SECONDS_PER_MINUTE;
constexpr int SECONDS_PER_DAY = HOURS_PER_DAY * SECONDS_PER_HOUR;
constexpr int64_t LAST_SECOND = 253'402'300'799; /* of the year 9999 */

typedef struct {
    int year, month, day; /* months and days count from 1 */
    int hour, minute;
} CalendarTime;

/* These take a time before 1970 or after 9999 as the nearest one in those years. */
int calendar_day(int64_t seconds);
int calendar_minute_of_day(int64_t seconds);
CalendarTime calendar_split(int64_t seconds);
/* Gives "2027-01-05 20:34". */
ShortText calendar_format(int64_t seconds);
/* Gives "2027-01-05", for a day since 1970. */
ShortText calendar_format_day(int day);

/* Monday is 0. */
int calendar_weekday(int day);
const char *calendar_weekday_name(int weekday);

/* Returns false if there is no such time, as on 30 February. */
[[nodiscard]] bool calendar_join(CalendarTime time, int64_t *seconds);
