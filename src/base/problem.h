/* What went wrong, in words for the operator: the action, its object and the cause. */
#pragma once

typedef struct {
    char text[400]; /* empty when all is well */
} Problem;

/* Always gives false, so that a failing function can end with `return problem_set(...)`. */
[[gnu::format(printf, 2, 3)]] bool problem_set(Problem *problem, const char *format, ...);

static inline bool problem_exists(const Problem *problem)
{
    return problem->text[0] != '\0';
}

static inline void problem_clear(Problem *problem)
{
    problem->text[0] = '\0';
}
