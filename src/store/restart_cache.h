/*
 * The service's latest state, in a file in memory that outlives a crash or a restart, but not a
 * power cut. With it, a restart loses nothing even while the state disk is away. The frame loop
 * can keep it up to date, since that is only a copy in memory.
 */
#pragma once

#include "store/state_format.h"

typedef struct {
    State state;
    Saved base;   /* as state_merge() needs it */
    bool unsaved; /* `state` has changes that no disk has */
} CachedState;

typedef struct RestartCache RestartCache;

/* Gives nullptr if `folder` is nullptr or cannot be used. The other functions accept that. */
RestartCache *restart_cache_open(const char *folder);
void restart_cache_close(RestartCache *cache);

/* Leaves `cached` as it is unless this release put something in the cache. */
void restart_cache_get(const RestartCache *cache, CachedState *cached);
void restart_cache_put(RestartCache *cache, const CachedState *cached);
