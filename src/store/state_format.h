/* Saved as lines of text, all keyed by name. docs/state.md describes them. */
#pragma once

#include <stdio.h>

#include "cabinet/saved.h"
#include "os/file.h"

/*
 * The writers suit checked_file_make(), with a Saved as subject. The readers cut the body up as
 * they go, and change `saved` only if all is well. The PIN is apart, so that the rest can be open
 * to all.
 */
void state_write(FILE *out, const void *subject);
bool state_read(Bytes body, Saved *saved);

void state_write_pin(FILE *out, const void *subject);
bool state_read_pin(Bytes body, Saved *saved);
