/*
 * The values on one line of saved state. Each function either writes its value or reads it, so a
 * line is described once and its writer and reader cannot disagree. A value is brought into range
 * before it is written, so whatever has been saved will load.
 */
#pragma once

#include <stdio.h>

#include "cabinet/audits.h"

/* Set either `out` or `rest`. */
typedef struct {
    FILE *out;
    char *rest;  /* what is left to read, which is cut up in place */
    bool failed; /* a value that was read is missing or out of range */
} StateLine;

int64_t line_number(StateLine *line, int64_t value, int64_t min, int64_t max);
void line_int(StateLine *line, int *value, int min, int max);
void line_flag(StateLine *line, bool *flag);
void line_counts(StateLine *line, Count *counts, int how_many);

/* An index, as the word that `name_of` has for it. `name_of` gives nullptr after the last. */
int line_name(StateLine *line, int index, const char *(*name_of)(int index));

/* Text in double quotes. `size` is that of its array. */
void line_text(StateLine *line, char *text, size_t size);
