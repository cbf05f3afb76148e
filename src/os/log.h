/* Messages on standard error, which is the journal under the service. Safe from any thread. */
#pragma once

#include "os/rate_limit.h"

[[gnu::format(printf, 1, 2)]] void log_line(const char *format, ...);

/* Lets a burst of lines through, and then one a minute. Starts zeroed; one thread uses each. */
typedef struct {
    RateLimit lines;
    int dropped;
} LogLimit;

/* For anything that a faulty device could repeat without end. */
[[gnu::format(printf, 2, 3)]] void log_limited(LogLimit *limit, const char *format, ...);
