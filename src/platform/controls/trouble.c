#include "platform/controls/trouble.h"

#include <string.h>

void trouble_set(Trouble *trouble, const Problem *problem)
{
    if (!strcmp(problem->text, trouble->problem.text))
        return;
    pthread_mutex_lock(&trouble->lock);
    trouble->problem = *problem;
    pthread_mutex_unlock(&trouble->lock);
    if (problem_exists(problem))
        log_limited(&trouble->log_limit, "controls: %s", problem->text);
}

void trouble_get(Trouble *trouble, Problem *problem)
{
    pthread_mutex_lock(&trouble->lock);
    if (!problem_exists(problem))
        *problem = trouble->problem;
    pthread_mutex_unlock(&trouble->lock);
}
