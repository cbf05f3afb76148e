#include "store/memory.h"

#include <sys/mman.h>

void *memory_take(size_t size, Problem *problem)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory != MAP_FAILED)
        return memory;
    problem_set(problem, "out of memory");
    return NULL;
}

void memory_release(void *memory, size_t size)
{
    munmap(memory, size);
}
