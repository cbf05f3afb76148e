#include "base/problem.h"

#include "base/variadic.h"

bool problem_set(Problem *problem, const char *format, ...)
{
    PRINT_ARGUMENTS(problem->text, sizeof problem->text, format);
    return false;
}
