/* A thread that sleeps until a descriptor, a deadline or another thread wakes it. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/problem.h"
#include "os/clock.h"

/* Starts zeroed. */
typedef struct {
    pthread_t thread;
    int wake_fd;
    bool started;
    atomic_bool stopping;
} Sleeper;

/* `run` must return once `stopping` is set. The name, of up to 15 letters, shows in ps and top. */
[[nodiscard]] bool sleeper_start(Sleeper *sleeper, const char *name, void *(*run)(void *),
                                 void *argument, Problem *problem);
/* Waits for it to end. Does nothing if it never started. */
void sleeper_stop(Sleeper *sleeper);
void sleeper_wake(Sleeper *sleeper);

/* For the thread itself. `fd` may be -1, and `deadline` NO_DEADLINE. */
void sleeper_wait(Sleeper *sleeper, int fd, Micros deadline);
