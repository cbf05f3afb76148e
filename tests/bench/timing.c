#include "bench/timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double timing_seconds()
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double time_once(Work work)
{
    if (work.prepare)
        work.prepare(work.context);
    double start = timing_seconds();
    work.run(work.context);
    return timing_seconds() - start;
}

void timing_compare(const char *name, Work ours, Work baseline, int rounds)
{
    double best_ours = INFINITY;
    double best_baseline = INFINITY;
    for (int round = 0; round < rounds; round++) {
        best_ours = fmin(best_ours, time_once(ours));
        best_baseline = fmin(best_baseline, time_once(baseline));
    }
    timing_report(name, best_ours, best_baseline);
}

void timing_report(const char *name, double ours_seconds, double baseline_seconds)
{
    printf("%s ours=%.3fms baseline=%.3fms ratio=%.2f\n", name, ours_seconds * 1e3,
           baseline_seconds * 1e3, baseline_seconds / ours_seconds);
    fflush(stdout);
}

uint32_t timing_seed()
{
    static uint32_t taken;
    const char *first = getenv("SEED");
    return (first ? (uint32_t)strtoul(first, nullptr, 10) : 1) + taken++;
}

void timing_require(bool held, const char *what)
{
    if (held)
        return;
    fprintf(stderr, "failed: %s\n", what);
    exit(EXIT_FAILURE);
}
