#include "base/hash.h"

static Hash hash_byte(Hash hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

Hash hash_bytes(Hash hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_byte(hash, ((const uint8_t *)bytes)[i]);
    return hash;
}

Hash hash_int(Hash hash, int64_t value)
{
    for (int shift = 0; shift < 64; shift += 8)
        hash = hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    return hash;
}

Hash hash_ints(Hash hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_int(hash, values[i]);
    return hash;
}
