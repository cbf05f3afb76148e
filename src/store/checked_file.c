#include "store/checked_file.h"

#include <inttypes.h>
#include <stdckdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

#define CHECKSUM_LINE "checksum %016" PRIx64 "\n"
constexpr int CHECKSUM_BYTES = sizeof "checksum 0123456789abcdef\n" - 1;

Bytes checked_file_make(const char *kind, BodyWriter *write_body, const void *subject)
{
    Bytes file;
    FILE *out = memory_stream(&file);
    fprintf(out, "sandcade %s %d\n", kind, STATE_VERSION);
    write_body(out, subject);
    fflush(out);
    fprintf(out, CHECKSUM_LINE, hash_bytes(HASH_START, file.data, file.length));
    fclose(out);
    return file;
}

FileHealth checked_file_open(Bytes file, const char *kind, FileBody *body)
{
    /* The checksum comes first, or one flipped bit could pass for a newer version. */
    char line[48];
    size_t covered;
    if (ckd_sub(&covered, file.length, CHECKSUM_BYTES))
        return FILE_DAMAGED;
    snprintf(line, sizeof line, CHECKSUM_LINE, hash_bytes(HASH_START, file.data, covered));
    if (memcmp(file.data + covered, line, CHECKSUM_BYTES) != 0)
        return FILE_DAMAGED;
    file.data[covered] = '\0';

    size_t length = (size_t)snprintf(line, sizeof line, "sandcade %s ", kind);
    if (strncmp(file.data, line, length) != 0)
        return FILE_DAMAGED;
    char *end;
    long version = strtol(file.data + length, &end, 10);
    if (version < 1 || *end++ != '\n')
        return FILE_DAMAGED;
    if (version > STATE_VERSION)
        return FILE_NEWER;
    *body = (FileBody){{end, covered - (size_t)(end - file.data)}, (int)version};
    return FILE_SOUND;
}
