#include "platform/controls/unread_coins.h"

#include <sys/mman.h>

#include "os/file.h"

constexpr char NAME[] = "unread-coins";

static int create(const FdStore *store)
{
    int fd = memfd_create(NAME, MFD_CLOEXEC);
    if (fd >= 0)
        fd_store_add(store, NAME, fd);
    return fd;
}

UnreadCoins *unread_coins_map(FdStore *store)
{
    int fd = fd_store_take(store, NAME);
    return file_map(fd < 0 ? create(store) : fd, sizeof(UnreadCoins));
}

void unread_coins_unmap(UnreadCoins *coins)
{
    if (coins)
        munmap(coins, sizeof *coins);
}
