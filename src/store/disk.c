#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT "draft"

static int create(int folder, const char *name, mode_t mode)
{
    int descriptor = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    /* This undoes the umask. A FAT stick refuses it, and saves none the worse. */
    if (descriptor >= 0)
        fchmod(descriptor, mode);
    return descriptor;
}

const Disk disk_real = {create, write, fsync, close, renameat, unlinkat};

static int write_and_sync(const Disk *disk, int descriptor, Bytes content)
{
    for (size_t done = 0; done < content.length;) {
        ssize_t count =
            TEMP_FAILURE_RETRY(disk->write(descriptor, content.data + done, content.length - done));
        if (count < 0)
            return errno;
        done += (size_t)count;
    }
    return disk->sync(descriptor) == 0 ? 0 : errno;
}

static int write_draft(const Folder *folder, mode_t mode, Bytes content)
{
    const Disk *disk = folder->disk;
    if (disk->remove(folder->descriptor, DRAFT, 0) != 0 && errno != ENOENT)
        return errno;
    int descriptor = disk->create(folder->descriptor, DRAFT, mode);
    if (descriptor < 0)
        return errno;
    int error = write_and_sync(disk, descriptor, content);
    if (disk->close(descriptor) != 0 && !error)
        error = errno;
    return error;
}

/* Two renames, because FAT and exFAT have no hard links. */
static int publish_draft(const Folder *folder, const char *name, const char *previous)
{
    const Disk *disk = folder->disk;
    int at = folder->descriptor;
    if (previous && disk->rename(at, name, at, previous) != 0 && errno != ENOENT)
        return errno;
    return disk->rename(at, DRAFT, at, name) == 0 && disk->sync(at) == 0 ? 0 : errno;
}

int disk_replace(const Folder *folder, const char *name, const char *previous, mode_t mode,
                 Bytes content)
{
    if (!content.data)
        return ENOMEM;
    int error = write_draft(folder, mode, content);
    if (!error)
        error = publish_draft(folder, name, previous);
    if (error)
        folder->disk->remove(folder->descriptor, DRAFT, 0);
    return error;
}
