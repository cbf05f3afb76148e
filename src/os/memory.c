#include "os/memory.h"

#include <err.h>
#include <string.h>

void *memory_check(void *allocated)
{
    if (!allocated)
        errx(EXIT_FAILURE, "out of memory");
    return allocated;
}

void *memory_zeroed(size_t size)
{
    return memory_check(calloc(1, size));
}

static ssize_t append(void *cookie, const char *data, size_t length)
{
    Bytes *bytes = cookie;
    bytes->data = memory_check(realloc(bytes->data, bytes->length + length + 1));
    *(char *)mempcpy(bytes->data + bytes->length, data, length) = '\0';
    bytes->length += length;
    return (ssize_t)length;
}

/* When open_memstream() cannot grow, it drops text, and neither ferror() nor fclose() says so. */
FILE *memory_stream(Bytes *bytes)
{
    *bytes = (Bytes){.data = memory_zeroed(1)};
    return memory_check(fopencookie(bytes, "w", (cookie_io_functions_t){.write = append}));
}
