/* KMS properties, by name. Each look-up is many system calls. */
#pragma once

#include "base/hash.h"

typedef struct {
    uint32_t id; /* 0 if the object has none of that name */
    uint64_t value;
} Property;

Property property_find(int fd, uint32_t object, const char *name);

/* Looks up a named choice of an enumerated property. Returns false if it is not offered. */
[[nodiscard]] bool property_choice(int fd, uint32_t property, const char *name, uint64_t *value);

/* Returns a hash of a blob property's contents, or HASH_START if it is empty or missing. */
Hash property_blob_hash(int fd, uint32_t object, const char *name);
