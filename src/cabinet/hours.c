#include "cabinet/hours.h"

#include <stdio.h>
#include <string.h>

static bool skip(const char **text, const char *wanted)
{
    bool found = strncmp(*text, wanted, strlen(wanted)) == 0;
    *text += found ? strlen(wanted) : 0;
    return found;
}

/* Reads a number of `fewest` to two digits, or gives -1. */
static int read_digits(const char **text, size_t fewest)
{
    size_t count = strspn(*text, "0123456789");
    if (count < fewest || count > 2)
        return -1;
    int value = 0;
    for (; count > 0; count--)
        value = 10 * value + *(*text)++ - '0';
    return value;
}

/* Reads a time from 0:00 to 24:00, with any spaces round it. Gives its minutes, or -1. */
static int read_time(const char **text)
{
    *text += strspn(*text, " ");
    int hour = read_digits(text, 1);
    int minute = skip(text, ":") || skip(text, ".") ? read_digits(text, 2) : 0;
    *text += strspn(*text, " ");
    int total = hour * MINUTES_PER_HOUR + minute;
    bool valid = hour >= 0 && minute >= 0 && minute < MINUTES_PER_HOUR && total <= MINUTES_PER_DAY;
    return valid ? total : -1;
}

bool hours_parse(const char *words, int *span)
{
    bool all_day = strcasecmp(words, "all day") == 0;
    if (all_day || strcasecmp(words, "never") == 0 || strcasecmp(words, "closed") == 0) {
        *span = all_day ? HOURS_ALL_DAY : HOURS_NEVER;
        return true;
    }
    int start = read_time(&words);
    int end = skip(&words, "-") || skip(&words, "–") ? read_time(&words) : -1;
    if (start < 0 || start == MINUTES_PER_DAY || end < 0 || *words)
        return false;
    *span = start * HOURS_START_FACTOR + (end > start ? end : end + MINUTES_PER_DAY) - start;
    return true;
}

ShortText hours_spell(int span)
{
    if (span == HOURS_NEVER)
        return (ShortText){"never"};
    if (span == HOURS_ALL_DAY)
        return (ShortText){"all day"};
    int start = span / HOURS_START_FACTOR;
    int end = (start + span % HOURS_START_FACTOR) % MINUTES_PER_DAY;
    return short_text("%02d:%02d-%02d:%02d", start / MINUTES_PER_HOUR, start % MINUTES_PER_HOUR,
                      end / MINUTES_PER_HOUR, end % MINUTES_PER_HOUR);
}

static bool span_covers(int span, int minute)
{
    int start = span / HOURS_START_FACTOR;
    return minute >= start && minute < start + span % HOURS_START_FACTOR;
}

bool hours_cover(const int week[DAYS_PER_WEEK], int64_t local_seconds)
{
    int day = calendar_day(local_seconds);
    int minute = calendar_minute_of_day(local_seconds);
    return span_covers(week[calendar_weekday(day)], minute) ||
           span_covers(week[calendar_weekday(day - 1)], minute + MINUTES_PER_DAY);
}
