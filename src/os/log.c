#include "os/log.h"

#include <stdio.h>

#include "base/variadic.h"

constexpr Micros LINE_COST = 60 * SECOND;
constexpr int BURST_LINES = 30;
constexpr int LINE_BYTES = 512;

void log_line(const char *format, ...)
{
    char line[LINE_BYTES];
    PRINT_ARGUMENTS(line, sizeof line, format);
    fprintf(stderr, "%s\n", line);
}

void log_limited(LogLimit *limit, const char *format, ...)
{
    Micros now = clock_now();
    if (rate_limit_debt(&limit->lines, now) > (BURST_LINES - 1) * LINE_COST) {
        limit->dropped++;
        return;
    }
    rate_limit_spend(&limit->lines, now, LINE_COST);
    char line[LINE_BYTES];
    PRINT_ARGUMENTS(line, sizeof line, format);
    if (limit->dropped)
        fprintf(stderr, "%s (after %d lines left out)\n", line, limit->dropped);
    else
        log_line("%s", line);
    limit->dropped = 0;
}
