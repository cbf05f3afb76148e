/* The search for what a misspelt word was meant to be. */
#pragma once

#include "base/problem.h"

/* Set `typed`, and leave the rest zero. */
typedef struct {
    const char *typed;
    const char *meant; /* nullptr while nothing is near enough */
    int distance;
} Guess;

/* Makes `meant` the guess if `spelling` is the nearest yet to what was typed. */
void guess_consider(Guess *guess, const char *spelling, const char *meant);

/* Offers the guess, if there is one, and all that is `allowed`. */
Problem guess_advice(const Guess *guess, const char *allowed);
