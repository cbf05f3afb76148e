#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    if (disk->remove(folder->descriptor, folder->draft, 0) != 0 && errno != ENOENT)
        return errno;
    int descriptor = disk->create(folder->descriptor, folder->draft, mode);
    if (descriptor < 0)
        return errno;
    int error = write_and_sync(disk, descriptor, content);
    if (disk->close(descriptor) != 0 && !error)
        error = errno;
    return error;
}

int disk_replace(const Folder *folder, const char *name, mode_t mode, Bytes content)
{
    const Disk *disk = folder->disk;
    int at = folder->descriptor;
    int error = write_draft(folder, mode, content);
    if (!error && (disk->rename(at, folder->draft, at, name) != 0 || disk->sync(at) != 0))
        error = errno;
    if (error)
        disk->remove(at, folder->draft, 0);
    return error;
}

Folder disk_open_folder(const char *path)
{
    return (Folder){&disk_real, open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), path, "draft"};
}

Folder disk_open_others_folder(const char *path)
{
    Folder folder = disk_open_folder(path);
    folder.draft = ".sandcade-draft";
    return folder;
}

bool disk_replace_path(const char *path, mode_t mode, Bytes content, Problem *problem)
{
    char real[PATH_MAX];
    if (!realpath(path, real))
        snprintf(real, sizeof real, "%s", path);
    struct stat status;
    if (stat(real, &status) == 0 && !S_ISREG(status.st_mode))
        return problem_set(problem, "cannot write %s: it is not a regular file", path);
    char parent[PATH_MAX];
    Folder folder = disk_open_others_folder(dirname(memcpy(parent, real, sizeof parent)));
    int error =
        folder.descriptor < 0 ? errno : disk_replace(&folder, basename(real), mode, content);
    if (folder.descriptor >= 0)
        close(folder.descriptor);
    return !error || problem_set(problem, "cannot write %s: %s", path, strerror(error));
}

ShortText disk_unused_name(const Folder *folder, const char *start, const char *end)
{
    ShortText name;
    int number = 0;
    do
        name = short_text("%s-%d%s", start, ++number, end);
    while (faccessat(folder->descriptor, name.text, F_OK, AT_SYMLINK_NOFOLLOW) == 0);
    return name;
}
