#include "platform/controls/unread_coins.h"

#include <sys/mman.h>
#include <unistd.h>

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
    if (fd < 0)
        fd = create(store);
    if (fd < 0)
        return nullptr;
    void *coins =
        ftruncate(fd, sizeof(UnreadCoins)) < 0
            ? MAP_FAILED
            : mmap(nullptr, sizeof(UnreadCoins), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    close(fd);
    return coins == MAP_FAILED ? nullptr : coins;
}

void unread_coins_unmap(UnreadCoins *coins)
{
    if (coins)
        munmap(coins, sizeof *coins);
}
