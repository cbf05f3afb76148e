/*
 * Allocation that cannot fail. With no memory left, the program names the cause and exits, which
 * loses no more than a crash does. Whatever these give is for free().
 */
#pragma once

#include <stdio.h>
#include <stdlib.h>

/* `data` has a spare zero byte after its end. */
typedef struct {
    char *data;
    size_t length;
} Bytes;

/* Hands back what an allocator gave, as in memory_check(strdup(text)). */
[[gnu::returns_nonnull]] void *memory_check(void *allocated);
[[gnu::returns_nonnull]] void *memory_zeroed(size_t size);

/* Gives a stream that writes to `bytes`, which is up to date after fflush() or fclose(). */
FILE *memory_stream(Bytes *bytes);
