/* The first and last lines of every saved file: its kind and version, and a checksum. */
#pragma once

#include <stdio.h>

#include "os/file.h"

/* It rises with any release that saves what an older one would drop: see docs/state.md. */
constexpr int STATE_VERSION = 1;
constexpr int CHECKED_MAX_MEGABYTES = 1;

/* Wraps whatever `write_body` prints. The result has no data if memory is short. */
Bytes checked_file_make(const char *kind, void (*write_body)(FILE *, const void *),
                        const void *subject);

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER } FileHealth;

/* If it is intact, `body` points into the file, and a zero byte replaces the checksum. */
FileHealth checked_file_open(Bytes file, const char *kind, Bytes *body);
