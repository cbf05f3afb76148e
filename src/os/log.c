#include "os/log.h"

#include <stdarg.h>
#include <stdio.h>

constexpr Micros LINE_COST = 60 * SECOND;
constexpr int BURST_LINES = 30;

static void write_line(int dropped, const char *format, va_list arguments)
{
    char line[512];
    vsnprintf(line, sizeof line, format, arguments);
    if (dropped)
        fprintf(stderr, "%s (after %d lines left out)\n", line, dropped);
    else
        fprintf(stderr, "%s\n", line);
}

void log_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(0, format, arguments);
    va_end(arguments);
}

void log_limited(LogLimit *limit, const char *format, ...)
{
    Micros now = clock_now();
    if (rate_limit_debt(&limit->lines, now) > (BURST_LINES - 1) * LINE_COST) {
        limit->dropped++;
        return;
    }
    rate_limit_spend(&limit->lines, now, LINE_COST);
    va_list arguments;
    va_start(arguments, format);
    write_line(limit->dropped, format, arguments);
    va_end(arguments);
    limit->dropped = 0;
}
