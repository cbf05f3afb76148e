/*
 * A function that runs in the background, one call at a time, for a caller that must never wait.
 * The caller fills in `data`, starts the job, and leaves `data` alone while the job is running.
 */
#pragma once

#include <sys/types.h>

#include "os/thread.h"

typedef enum {
    JOB_ON_THREAD,
    /*
     * A thread that is stuck on a disk cannot be killed, and keeps all that its process has open,
     * the screen included. A process of its own holds nothing. Open such a job before any device.
     */
    JOB_IN_PROCESS,
} JobPlace;

/* A Job starts zeroed, and must not move once it is open. */
typedef struct {
    void *data;
    size_t size;
    ThreadFunction *function;
    int near_end, far_end; /* of a socket, on which one byte starts a call and one answers it */
    Thread thread;
    pid_t process;
    bool running;
} Job;

/* Makes `size` zeroed bytes of `data`, which each call of `function` is given. */
void job_open(Job *job, const char *name, JobPlace place, ThreadFunction *function, size_t size);

/* Waits for a thread's call to end, but leaves a process to finish its own. `job` may be zeroed. */
void job_close(Job *job);

void job_start(Job *job);

/* True once for each call, when it has ended. A deadline of 0 only looks. */
[[nodiscard]] bool job_collect(Job *job, Micros deadline);
