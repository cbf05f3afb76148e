#include "platform/controls/shared_problem.h"

#include <string.h>

void shared_problem_set(SharedProblem *shared, const Problem *problem)
{
    if (!strcmp(problem->text, shared->problem.text))
        return;
    pthread_mutex_lock(&shared->lock);
    shared->problem = *problem;
    pthread_mutex_unlock(&shared->lock);
    if (problem_exists(problem))
        log_limited(&shared->log_limit, "controls: %s", problem->text);
}

void shared_problem_get(SharedProblem *shared, Problem *problem)
{
    pthread_mutex_lock(&shared->lock);
    if (!problem_exists(problem))
        *problem = shared->problem;
    pthread_mutex_unlock(&shared->lock);
}
