/* The first and last lines of every saved file: its kind and version, and a checksum. */
#pragma once

#include <stdio.h>

#include "os/file.h"

/* This rises with any release that saves what an older one would drop: see docs/state.md. */
constexpr int STATE_VERSION = 2;
constexpr int CHECKED_MAX_MEGABYTES = 2;

typedef void BodyWriter(FILE *out, const void *subject);

/* Puts the two lines round whatever `write_body` prints. */
[[nodiscard]] Bytes checked_file_make(const char *kind, BodyWriter *write_body,
                                      const void *subject);

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER, FILE_MISSING } FileHealth;

/* What lies between the two lines. It points into the file, and ends with a zero byte. */
typedef struct {
    Bytes bytes;
    int version;
} FileBody;

/* Gives the body if the file is sound, and of this version or an older one. */
[[nodiscard]] FileHealth checked_file_open(Bytes file, const char *kind, FileBody *body);
