/* Replacing a file so that, whenever the power goes, either the old one or the new one is whole. */
#pragma once

#include <sys/types.h>

#include "os/file.h"

/* Every call that changes the disk, so that a test can fail each in turn. */
typedef struct {
    int (*create)(int folder, const char *name, mode_t mode);
    ssize_t (*write)(int descriptor, const void *data, size_t length);
    int (*sync)(int descriptor);
    int (*close)(int descriptor);
    int (*rename)(int from_folder, const char *from, int to_folder, const char *to);
    int (*remove)(int folder, const char *name, int flags);
} Disk;

extern const Disk disk_real;

typedef struct {
    const Disk *disk;
    int descriptor;
    const char *path; /* for messages */
} Folder;

/*
 * The old file becomes `previous`, unless that is nullptr. For a moment it is then the only one, so
 * a reader that misses `name` must try it. Returns 0, or an errno.
 */
int disk_replace(const Folder *folder, const char *name, const char *previous, mode_t mode,
                 Bytes content);
