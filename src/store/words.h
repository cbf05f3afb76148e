/* The small pieces that the config, the saved state, scripts and the command line are made of. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

/* Both work in place. words_next() moves the cursor on, and gives "" once nothing is left. */
char *words_trim(char *text);
char *words_next(char **cursor);

/* A decimal whole number within the limits, and nothing else. "80.0" is 80. */
bool words_number(const char *text, int64_t min, int64_t max, int64_t *number);

/* Whether an extended regular expression is found in the text, in any letter case. */
bool words_match(const char *pattern, const char *text);

/* Adds to the string in `text`, cutting it short if there is no more room. */
__attribute__((format(printf, 3, 4))) void words_append(char *text, size_t size, const char *format,
                                                        ...);

/* What goes before an item in "a, b or c". */
const char *words_separator(int index, int count);

/* The search for what a misspelt word was meant to be. Set `typed`, and leave the rest zero. */
typedef struct {
    const char *typed;
    const char *meant; /* NULL while nothing is near enough */
    int distance;
} Guess;

/* Makes `meant` the guess if `spelling` is the nearest yet to what was typed. */
void guess_consider(Guess *guess, const char *spelling, const char *meant);

/* Offers the guess, if there is one, and all that is `allowed`. */
Problem guess_advice(const Guess *guess, const char *allowed);
