#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>
#include <unistd.h>

/* A shell's pipe has a writer and /dev/null ends at once, but a FIFO or a device may never end. */
static bool is_readable_kind(int descriptor, Problem *cause)
{
    struct stat status;
    struct statfs system;
    if (fstat(descriptor, &status) != 0 || fstatfs(descriptor, &system) != 0)
        return problem_set(cause, "%s", strerror(errno));
    bool is_null = S_ISCHR(status.st_mode) && status.st_rdev == makedev(1, 3);
    if (S_ISREG(status.st_mode) || is_null || system.f_type == PIPEFS_MAGIC)
        return true;
    if (S_ISDIR(status.st_mode))
        return problem_set(cause, "it is a folder (a directory), not a file");
    return problem_set(cause, "it is a %s, not a regular file",
                       S_ISFIFO(status.st_mode) ? "FIFO" : "device");
}

static bool fill(int descriptor, size_t limit, Bytes *bytes, Problem *cause)
{
    while (bytes->length <= limit) {
        ssize_t count = TEMP_FAILURE_RETRY(
            read(descriptor, bytes->data + bytes->length, limit + 1 - bytes->length));
        if (count < 0)
            return problem_set(cause, "%s", strerror(errno));
        if (count == 0)
            return true;
        bytes->length += (size_t)count;
    }
    return problem_set(cause, "it is too large: the limit is %zu MB", limit / MEGABYTE);
}

bool file_read_open(int descriptor, int max_megabytes, Bytes *bytes, Problem *cause)
{
    /* Pages that the file does not reach are never touched, and so cost nothing. */
    size_t limit = (size_t)max_megabytes * MEGABYTE;
    *bytes = (Bytes){.data = memory_check(malloc(limit + 1))};
    if (!fill(descriptor, limit, bytes, cause)) {
        free(bytes->data);
        *bytes = (Bytes){};
        return false;
    }
    bytes->data[bytes->length] = '\0';
    return true;
}

FileResult file_read(int folder, const char *path, int max_megabytes, Bytes *bytes, Problem *cause)
{
    *bytes = (Bytes){};
    int descriptor = openat(folder, path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        bool absent = errno == ENOENT;
        problem_set(cause, "%s", strerror(errno));
        return absent ? FILE_ABSENT : FILE_REFUSED;
    }
    fcntl(descriptor, F_SETFL, 0);
    bool done = is_readable_kind(descriptor, cause) &&
                file_read_open(descriptor, max_megabytes, bytes, cause);
    close(descriptor);
    return done ? FILE_READ : FILE_REFUSED;
}

bool file_read_number(const char *path, int64_t *number)
{
    Bytes text;
    bool found = file_read(AT_FDCWD, path, 1, &text, &(Problem){}) == FILE_READ;
    *number = found ? strtoll(text.data, nullptr, 10) : 0;
    free(text.data);
    return found;
}

void *file_map(int descriptor, size_t size)
{
    void *memory = posix_fallocate(descriptor, 0, (off_t)size) == 0
                       ? mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)
                       : MAP_FAILED;
    if (descriptor >= 0)
        close(descriptor);
    return memory == MAP_FAILED ? nullptr : memory;
}
