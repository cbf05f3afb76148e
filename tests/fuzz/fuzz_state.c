/* Whatever loads as a state can be saved, and then loads and saves again as the very same bytes. */
#include "fuzz/fuzz.h"
#include "store/checked_file.h"
#include "store/state_format.h"

static void check_round_trip(const State *saved)
{
    Bytes first = checked_file_make("state", state_write, saved);
    Bytes copy = fuzz_bytes((const uint8_t *)first.data, first.length);
    FileBody body;
    State again = *saved;
    assert(checked_file_open(copy, "state", &body) == FILE_SOUND && state_read(body, &again));
    Bytes second = checked_file_make("state", state_write, &again);
    assert(strcmp(first.data, second.data) == 0);
    free(first.data);
    free(copy.data);
    free(second.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes file = fuzz_bytes(data, size);
    FileBody body;
    /* A fuzzer seldom hits a checksum, so the readers get the bytes with or without one. */
    if (checked_file_open(file, "state", &body) != FILE_SOUND)
        body = (FileBody){file, STATE_VERSION};
    State saved;
    state_init(&saved);
    (void)state_read_pin(body, &saved);
    if (state_read(body, &saved))
        check_round_trip(&saved);
    free(file.data);
    return 0;
}
