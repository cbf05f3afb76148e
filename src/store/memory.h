/*
 * Room for the large structs that hold a game or a bot. It is zeroed, costs nothing until it is
 * touched, and is aligned for their vectors, which calloc()'s is not on 32-bit ARM.
 */
#pragma once

#include <stddef.h>

#include "base/problem.h"

void *memory_take(size_t size, Problem *problem);
void memory_release(void *memory, size_t size);
