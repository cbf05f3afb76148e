/* A thread's present problem, logged when it changes, for another thread to show. */
#pragma once

#include <pthread.h>

#include "base/problem.h"
#include "os/log.h"

typedef struct {
    pthread_mutex_t lock;
    Problem problem;
    LogLimit log_limit;
} Trouble;

#define NO_TROUBLE ((Trouble){.lock = PTHREAD_MUTEX_INITIALIZER})

void trouble_set(Trouble *trouble, const Problem *problem);
/* Leaves alone a problem that is already there. */
void trouble_get(Trouble *trouble, Problem *problem);
