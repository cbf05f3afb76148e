/*
 * Keeps coin, service and test to the coin door. It changes the keymaps so that those inputs of any
 * other device report a refusal instead.
 *
 * Once the chutes have been learned, they are the only coins, and the coin door is the device that
 * they are wired to. Until then it is any device of a model that the cabinet has noted, or any
 * device at all while none of those is attached. What is wired to the GPIO header keeps service and
 * test, and what a binding names is never refused.
 */
#pragma once

#include "cabinet/coin_door.h"
#include "platform/controls/decoder.h"

/*
 * Call this after the bindings have been applied. `all_found` is false while the coin door may
 * simply not have been opened yet. Returns true if the cabinet charges and its coin door is
 * missing.
 */
bool coin_guard_apply(Decoder *const *devices, int count, const CoinDoorRules *rules,
                      bool all_found);
