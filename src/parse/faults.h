/* What is wrong with a file that a person wrote, each as "FILE:LINE: cause". */
#pragma once

#include "base/problem.h"

constexpr int MAX_FAULTS = 20;

/* Set `path`, and leave the rest zero. */
typedef struct {
    const char *path;
    int count; /* all that were found, of which `items` holds the first */
    Problem items[MAX_FAULTS];
} Faults;

/* Line 0 stands for the whole file. Always false, like problem_set(). */
[[gnu::format(printf, 3, 4)]] bool faults_add(Faults *faults, int line, const char *format, ...);

/* On standard error. */
void faults_print(const Faults *faults);
