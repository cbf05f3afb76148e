/* gmtime_r() will not do: it may read a file, and on 32-bit ARM it ends in 2038. */
#include "cabinet/calendar.h"

#include "base/maths.h"

constexpr int FIRST_YEAR = 1970;
constexpr int LAST_YEAR = 9999;
constexpr int MONTHS_PER_YEAR = 12;
constexpr int FIRST_WEEKDAY = 3; /* 1970 began on a Thursday */

static int64_t within_range(int64_t seconds)
{
    if (seconds < 0)
        return 0;
    return seconds < LAST_SECOND ? seconds : LAST_SECOND;
}

static int leap_years_through(int year)
{
    return year / 4 - year / 100 + year / 400;
}

static int first_day_of(int year)
{
    return 365 * (year - FIRST_YEAR) + leap_years_through(year - 1) -
           leap_years_through(FIRST_YEAR - 1);
}

static int days_in_month(int year, int month)
{
    static const int lengths[MONTHS_PER_YEAR] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = leap_years_through(year) > leap_years_through(year - 1);
    return lengths[month - 1] + (month == 2 && leap);
}

int calendar_day(int64_t seconds)
{
    return (int)(within_range(seconds) / SECONDS_PER_DAY);
}

int calendar_minute_of_day(int64_t seconds)
{
    return (int)(within_range(seconds) % SECONDS_PER_DAY) / SECONDS_PER_MINUTE;
}

int calendar_weekday(int day)
{
    return wrap_int(day + FIRST_WEEKDAY, DAYS_PER_WEEK);
}

const char *calendar_weekday_name(int weekday)
{
    static const char *const names[DAYS_PER_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                     "Friday", "Saturday", "Sunday"};
    return names[weekday];
}

CalendarTime calendar_split(int64_t seconds)
{
    int day = calendar_day(seconds);
    int minute = calendar_minute_of_day(seconds);
    CalendarTime time = {.year = FIRST_YEAR + day / 366,
                         .month = 1,
                         .hour = minute / MINUTES_PER_HOUR,
                         .minute = minute % MINUTES_PER_HOUR};
    while (first_day_of(time.year + 1) <= day)
        time.year++;
    time.day = day - first_day_of(time.year) + 1;
    while (time.day > days_in_month(time.year, time.month))
        time.day -= days_in_month(time.year, time.month++);
    return time;
}

static bool is_within(int value, int low, int high)
{
    return value >= low && value <= high;
}

bool calendar_join(CalendarTime time, int64_t *seconds)
{
    if (!is_within(time.year, FIRST_YEAR, LAST_YEAR) ||
        !is_within(time.month, 1, MONTHS_PER_YEAR) ||
        !is_within(time.day, 1, days_in_month(time.year, time.month)) ||
        !is_within(time.hour, 0, HOURS_PER_DAY - 1) ||
        !is_within(time.minute, 0, MINUTES_PER_HOUR - 1))
        return false;
    int64_t day = first_day_of(time.year) + time.day - 1;
    for (int month = 1; month < time.month; month++)
        day += days_in_month(time.year, month);
    *seconds =
        ((day * HOURS_PER_DAY + time.hour) * MINUTES_PER_HOUR + time.minute) * SECONDS_PER_MINUTE;
    return true;
}

ShortText calendar_format_day(int day)
{
    CalendarTime time = calendar_split((int64_t)day * SECONDS_PER_DAY);
    return short_text("%04d-%02d-%02d", time.year, time.month, time.day);
}

ShortText calendar_format(int64_t seconds)
{
    CalendarTime time = calendar_split(seconds);
    return short_text("%s %02d:%02d", calendar_format_day(calendar_day(seconds)).text, time.hour,
                      time.minute);
}
