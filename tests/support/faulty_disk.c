#include "support/faulty_disk.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Short, so that the loop round write() is tested too. */
constexpr int LONGEST_WRITE = 1500;

atomic_bool faulty_disk_stalls;

static atomic_int calls_left;
static atomic_bool fails_for_good;
static int failure, unsynced = -1;
static bool names_are_safe;

void faulty_disk_fail_after(int calls, int error, bool for_good)
{
    failure = error;
    fails_for_good = for_good;
    calls_left = calls;
}

bool faulty_disk_has_failed()
{
    return calls_left < 0;
}

static bool fails()
{
    int left = calls_left--;
    if (left > 0 || (left < 0 && !fails_for_good))
        return false;
    errno = failure;
    return true;
}

static void forget_unsynced()
{
    if (unsynced >= 0)
        close(unsynced);
    unsynced = -1;
}

void faulty_disk_cut_power()
{
    if (unsynced >= 0 && ftruncate(unsynced, 0) != 0)
        abort();
    forget_unsynced();
}

bool faulty_disk_names_are_safe()
{
    return names_are_safe;
}

static int faulty_create(int folder, const char *name, mode_t mode)
{
    return fails() ? -1 : disk_real.create(folder, name, mode);
}

static ssize_t faulty_write(int descriptor, const void *data, size_t length)
{
    if (fails())
        return -1;
    forget_unsynced();
    unsynced = dup(descriptor);
    return write(descriptor, data, length < LONGEST_WRITE ? length : LONGEST_WRITE);
}

/* It only keeps account: a real sync would slow the tests, and they cannot see its effect. */
static int faulty_sync(int descriptor)
{
    while (faulty_disk_stalls)
        usleep(1000);
    struct stat status;
    if (fails() || fstat(descriptor, &status) != 0)
        return -1;
    if (S_ISDIR(status.st_mode))
        names_are_safe = true;
    else
        forget_unsynced();
    return 0;
}

static int faulty_close(int descriptor)
{
    close(descriptor);
    return fails() ? -1 : 0;
}

static int faulty_rename(int from_folder, const char *from, int to_folder, const char *to)
{
    names_are_safe = false;
    return fails() ? -1 : disk_real.rename(from_folder, from, to_folder, to);
}

static int faulty_remove(int folder, const char *name, int flags)
{
    return fails() ? -1 : disk_real.remove(folder, name, flags);
}

const Disk faulty_disk = {faulty_create, faulty_write,  faulty_sync,
                          faulty_close,  faulty_rename, faulty_remove};
