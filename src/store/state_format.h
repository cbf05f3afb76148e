/* The saved state as lines of text, all keyed by name. docs/state.md describes them. */
#pragma once

#include "cabinet/saved.h"
#include "store/checked_file.h"

typedef struct {
    Saved saved;
    /*
     * A state keeps this number for life. It tells an earlier save of the running cabinet, which
     * may be replaced, from a state that has yet to be merged with it. It is 0 for no state.
     */
    Hash identity;
} State;

void state_init(State *state);
Hash state_new_identity();

/* Each is a BodyWriter for a State. The PIN is apart so that the rest can be public. */
void state_write(FILE *out, const void *subject);
void state_write_settings(FILE *out, const void *subject);
void state_write_pin(FILE *out, const void *subject);

/*
 * The first reads what state_write() or state_write_settings() wrote, in any release so far. Both
 * cut the body up as they go, and change `state` only if all is well.
 */
[[nodiscard]] bool state_read(FileBody body, State *state);
[[nodiscard]] bool state_read_pin(FileBody body, State *state);
