/*
 * The one way in which every thread starts, sleeps, wakes and stops. A thread's function looks
 * like this:
 *
 *     while (!thread_is_stopping(thread)) {
 *         do_whatever_is_due();
 *         thread_sleep(thread, descriptor, deadline);
 *     }
 *
 * A wake is remembered until the next sleep, so one that comes during the work is never lost.
 */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "os/clock.h"

typedef void ThreadFunction(void *argument);

/* A Thread starts zeroed, and can be started again once it has been stopped. */
typedef struct {
    pthread_t handle;
    const char *name;
    ThreadFunction *function;
    void *argument;
    int wake_fd;
    bool started;
    atomic_bool stopping, returned;
} Thread;

/*
 * Runs `function(argument)`, or exits as memory_check() does if the system has no room for another
 * thread. The name, of up to 15 letters, shows in ps and top.
 */
void thread_start(Thread *thread, const char *name, ThreadFunction *function, void *argument);

/* Asks the thread to stop and waits until it has. Does nothing if it is not started. */
void thread_stop(Thread *thread);

/* Ends the thread's present or next sleep. Any thread may call this, and it never blocks. */
void thread_wake(Thread *thread);

/* True once the function has returned. thread_stop() is still due, and will not have to wait. */
bool thread_has_returned(const Thread *thread);

/* The last two are for the thread itself. */

bool thread_is_stopping(const Thread *thread);

/*
 * Sleeps until the thread is woken or stopped, `fd` is readable or the deadline has passed. `fd`
 * may be -1, and `deadline` may be NO_DEADLINE.
 */
void thread_sleep(Thread *thread, int fd, Micros deadline);
