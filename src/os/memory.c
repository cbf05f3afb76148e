#include "os/memory.h"

void *memory_take(size_t size, Problem *problem)
{
    void *memory = calloc(1, size);
    if (!memory)
        problem_set(problem, "out of memory");
    return memory;
}
