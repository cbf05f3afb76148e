/*
 * The coin pulses that the input thread has counted and the frame loop has not yet read. They are
 * kept in memory that systemd holds on to, so that they outlive a hung loop or a restart.
 */
#pragma once

#include "cabinet/coin_door.h"
#include "platform/controls/fd_store.h"

/* An upgrade hands this from one release to the next, so its layout must not change. */
typedef struct {
    int32_t pulses[COIN_CHUTES];
} UnreadCoins;

/* Maps what the last process left, or else new zeroed memory. Returns nullptr if that fails. */
[[nodiscard]] UnreadCoins *unread_coins_map(FdStore *store);
/* Does nothing for nullptr. */
void unread_coins_unmap(UnreadCoins *coins);
