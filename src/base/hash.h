/* Fingerprints of state, and stateless noise. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* 64-bit FNV-1a. */
typedef uint64_t Hash;
constexpr Hash HASH_START = 0xcbf29ce484222325;

/* Use this for arrays of single bytes. A struct's padding and layout differ between processors. */
Hash hash_bytes(Hash hash, const void *bytes, size_t count);
Hash hash_int(Hash hash, int64_t value);

/* Folds in each of the integers that follow, by value. */
#define HASH_INTS(hash, ...)                                                                       \
    hash_ints(hash, (const int64_t[]){__VA_ARGS__},                                                \
              sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
Hash hash_ints(Hash hash, const int64_t *values, size_t count);

/* Neighbouring inputs give unrelated outputs, in every bit. */
static inline uint32_t hash_noise(uint32_t value)
{
    value = (value ^ value >> 16) * 0x7feb352dU;
    value = (value ^ value >> 15) * 0x846ca68bU;
    return value ^ value >> 16;
}

static inline uint32_t hash_noise_at(int x, int y)
{
    return hash_noise((uint32_t)x * 0x9e3779b1U + (uint32_t)y);
}
