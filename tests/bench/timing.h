/* Times our code against a baseline in the same run, and prints the ratio. */
#pragma once

#include <stdint.h>

typedef struct {
    void (*prepare)(void *context); /* not timed; may be nullptr */
    void (*run)(void *context);
    void *context;
} Work;

/* This thread's processor time, so that other programs count for little. */
double timing_seconds();

/* Runs the two in turn `rounds` times, and reports the best time of each. */
void timing_compare(const char *name, Work ours, Work baseline, int rounds);

/* Prints "NAME ours=… baseline=… ratio=R", for a case that does its own timing. */
void timing_report(const char *name, double ours_seconds, double baseline_seconds);

/* Returns the next of a row of seeds, which starts at $SEED, so that anyone can try other games. */
uint32_t timing_seed();

/* Exits, saying what failed, unless `held`. */
void timing_require(bool held, const char *what);
