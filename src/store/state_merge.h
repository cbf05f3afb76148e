/* Adds what a cabinet took while its disk was away to what that disk turns out to hold. */
#pragma once

#include "cabinet/saved.h"

/*
 * `saved` is the running cabinet's, and `base` is what it last loaded or saved, or else a new
 * cabinet's. Every change from `base` to `saved` is made to `found`, and `saved` gets the result.
 * `base` becomes what the disk holds, so that no change can be counted twice.
 */
void state_merge(Saved *saved, Saved *base, const Saved *found);
