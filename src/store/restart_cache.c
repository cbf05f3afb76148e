#include "store/restart_cache.h"

#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <sys/mman.h>

#include "base/version.h"

/* The slots are filled in turn, so a crash in the middle of a copy leaves the other one whole. */
struct RestartCache {
    _Atomic uint32_t layout; /* a first Pi has no wider atomics */
    atomic_bool latest;
    CachedState slots[2];
};

static uint32_t our_layout()
{
    return (uint32_t)HASH_INTS(hash_bytes(HASH_START, SANDCADE_VERSION, sizeof SANDCADE_VERSION),
                               sizeof(RestartCache), setting_count(), game_count);
}

RestartCache *restart_cache_open(const char *folder)
{
    if (!folder)
        return nullptr;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/latest-state", folder);
    return file_map(open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), sizeof(RestartCache));
}

void restart_cache_close(RestartCache *cache)
{
    if (cache)
        munmap(cache, sizeof *cache);
}

void restart_cache_get(const RestartCache *cache, CachedState *cached)
{
    if (cache && cache->layout == our_layout())
        *cached = cache->slots[cache->latest];
}

void restart_cache_put(RestartCache *cache, const CachedState *cached)
{
    if (!cache)
        return;
    bool next = !cache->latest;
    cache->slots[next] = *cached;
    cache->latest = next;
    cache->layout = our_layout();
}
