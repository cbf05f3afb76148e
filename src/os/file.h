/* Whole files read into memory, without ever hanging on what is not really a file. */
#pragma once

#include <stdint.h>

#include "base/problem.h"
#include "os/memory.h"

constexpr int MEGABYTE = 1024 * 1024;

typedef enum { FILE_READ, FILE_ABSENT, FILE_REFUSED } FileResult;

/* `folder` is an open folder or AT_FDCWD. The cause, if it is not read, does not name the file. */
[[nodiscard]] FileResult file_read(int folder, const char *path, int max_megabytes, Bytes *bytes,
                                   Problem *cause);

/* Reads the number that a small file starts with, as those in /sys do. */
[[nodiscard]] bool file_read_number(const char *path, int64_t *number);
/* Reads whatever is open, to its end. */
[[nodiscard]] bool file_read_open(int descriptor, int max_megabytes, Bytes *bytes, Problem *cause);

/* Makes room in an open file, maps it and closes it. Gives nullptr if that fails, or for -1. */
void *file_map(int descriptor, size_t size);
