/* Whole files read into memory, without ever hanging on what is not really a file. */
#pragma once

#include <stddef.h>

#include "base/problem.h"

constexpr int MEGABYTE = 1024 * 1024;

/* The holder frees `data`, which has a spare zero byte after its end. */
typedef struct {
    char *data;
    size_t length;
} Bytes;

typedef enum { FILE_READ, FILE_ABSENT, FILE_REFUSED } FileResult;

/* `folder` is an open folder or AT_FDCWD. The cause, if it is not read, does not name the file. */
[[nodiscard]] FileResult file_read(int folder, const char *path, int max_megabytes, Bytes *bytes,
                                   Problem *cause);

/* Reads whatever is open, to its end. */
[[nodiscard]] bool file_read_open(int descriptor, int max_megabytes, Bytes *bytes, Problem *cause);
