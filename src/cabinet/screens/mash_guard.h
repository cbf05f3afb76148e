/*
 * A player is often still hammering the buttons when a game ends. This tells the screens that
 * follow when the hammering has stopped, so that it neither signs a name nor spends a credit.
 */
#pragma once

#include "cabinet/screens/screen.h"

/* It starts zeroed. */
typedef struct {
    int quiet_ticks;
    bool open;
} MashGuard;

/* Call once a tick. It gives true from the time that half a second has passed with no press. */
static inline bool mash_guard_tick(MashGuard *guard, const MenuInput *menu)
{
    constexpr int QUIET_TICKS = TICKS_PER_SECOND / 2;
    guard->open |= guard->quiet_ticks >= QUIET_TICKS;
    guard->quiet_ticks = menu->confirm || menu->back || menu->tapped
                             ? 0
                             : min_int(guard->quiet_ticks + 1, QUIET_TICKS);
    return guard->open;
}
