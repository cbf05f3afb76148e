/* A problem that one thread sets and another shows. It is logged when it changes. */
#pragma once

#include <pthread.h>

#include "base/problem.h"
#include "os/log.h"

typedef struct {
    pthread_mutex_t lock;
    Problem problem;
    LogLimit log_limit;
} SharedProblem;

#define SHARED_PROBLEM_NONE ((SharedProblem){.lock = PTHREAD_MUTEX_INITIALIZER})

void shared_problem_set(SharedProblem *shared, const Problem *problem);
/* Copies the problem out, unless `problem` already holds one. */
void shared_problem_get(SharedProblem *shared, Problem *problem);
