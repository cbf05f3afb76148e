/* Replacing a file so that, whenever the power goes, either the old one or the new one is whole. */
#pragma once

#include <sys/types.h>

#include "base/short_text.h"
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
    const char *path;  /* for messages */
    const char *draft; /* the name that a file has until it is whole */
} Folder;

/* Its descriptor is -1, and errno says why, if it cannot be opened. `path` must outlive it. */
[[nodiscard]] Folder disk_open_folder(const char *path);

/* The same, for a folder that may hold a "draft" of somebody else's. */
[[nodiscard]] Folder disk_open_others_folder(const char *path);

/* Replaces a regular file anywhere, or the one that a symbolic link leads to. */
[[nodiscard]] bool disk_replace_path(const char *path, mode_t mode, Bytes content,
                                     Problem *problem);

/* Returns 0 once the new file is safely on the disk, or else an errno. */
[[nodiscard]] int disk_replace(const Folder *folder, const char *name, mode_t mode, Bytes content);

/* Gives the first of START-1END, START-2END and so on that is not in the folder. */
ShortText disk_unused_name(const Folder *folder, const char *start, const char *end);
