/* Allocation whose failure is a Problem like any other. */
#pragma once

#include <stdlib.h>

#include "base/problem.h"

/* Zeroed, and to be given to free(). nullptr if there is none, and then `problem` says so. */
void *memory_take(size_t size, Problem *problem);
