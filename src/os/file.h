/* Whole files read into memory, without ever hanging on what is not really a file. */
#pragma once

#include "base/problem.h"
#include "os/memory.h"

constexpr int MEGABYTE = 1024 * 1024;

typedef enum { FILE_READ, FILE_ABSENT, FILE_REFUSED } FileResult;

/* `folder` is an open folder or AT_FDCWD. The cause, if it is not read, does not name the file. */
[[nodiscard]] FileResult file_read(int folder, const char *path, int max_megabytes, Bytes *bytes,
                                   Problem *cause);

/* Reads whatever is open, to its end. */
[[nodiscard]] bool file_read_open(int descriptor, int max_megabytes, Bytes *bytes, Problem *cause);
