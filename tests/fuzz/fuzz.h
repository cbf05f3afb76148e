/* What the targets for our parsers share. */
#pragma once

#include <assert.h>
#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    return 0;
}

/* As file_read() would give it. */
static inline Bytes fuzz_bytes(const uint8_t *data, size_t size)
{
    Bytes bytes = {calloc(1, size + 1), size};
    memcpy(bytes.data, data, size);
    return bytes;
}
