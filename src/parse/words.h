/* The small pieces that the config, the saved state, scripts and the command line are made of. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Both work in place. words_next() moves the cursor on, and gives "" once nothing is left. */
char *words_trim(char *text);
char *words_next(char **cursor);

/* A decimal whole number within the limits, and nothing else. "80.0" is 80. */
[[nodiscard]] bool words_number(const char *text, int64_t min, int64_t max, int64_t *number);
[[nodiscard]] bool words_int(const char *text, int min, int max, int *number);

bool words_start(const char *text, const char *prefix);

/* Gives the number of the line, from 1, that `place` is on. */
int words_line_of(const char *text, const char *place);

/* Whether an extended regular expression is found in the text, in any letter case. */
bool words_match(const char *pattern, const char *text);

/* Adds to the string in `text`, cutting it short if there is no more room. */
[[gnu::format(printf, 3, 4)]] void words_append(char *text, size_t size, const char *format, ...);
#define WORDS_APPEND(array, ...) words_append(array, sizeof(array), __VA_ARGS__)

/* What goes before an item in "a, b or c". */
const char *words_separator(int index, int count);
