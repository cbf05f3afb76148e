#include "os/thread.h"

#include <err.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/maths.h"

static void *run(void *argument)
{
    Thread *thread = argument;
    pthread_setname_np(pthread_self(), thread->name);
    thread->function(thread->argument);
    thread->returned = true;
    return nullptr;
}

void thread_start(Thread *thread, const char *name, ThreadFunction *function, void *argument)
{
    *thread = (Thread){.name = name, .function = function, .argument = argument, .started = true};
    thread->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    int error = thread->wake_fd < 0 ? errno : pthread_create(&thread->handle, nullptr, run, thread);
    if (error)
        errx(EXIT_FAILURE, "cannot start the %s thread: %s", name, strerror(error));
}

void thread_stop(Thread *thread)
{
    if (!thread->started)
        return;
    thread->stopping = true;
    thread_wake(thread);
    pthread_join(thread->handle, nullptr);
    close(thread->wake_fd);
    thread->wake_fd = -1;
    thread->started = false;
}

void thread_wake(Thread *thread)
{
    eventfd_write(thread->wake_fd, 1);
}

bool thread_has_returned(const Thread *thread)
{
    return thread->returned;
}

bool thread_is_stopping(const Thread *thread)
{
    return thread->stopping;
}

void thread_sleep(Thread *thread, int fd, Micros deadline)
{
    if (thread->stopping)
        return;
    struct pollfd fds[] = {{.fd = thread->wake_fd, .events = POLLIN}, {.fd = fd, .events = POLLIN}};
    struct timespec timeout = clock_time_until(deadline);
    eventfd_t wakes;
    if (ppoll(fds, COUNT_OF(fds), deadline == NO_DEADLINE ? nullptr : &timeout, nullptr) > 0 &&
        fds[0].revents)
        eventfd_read(thread->wake_fd, &wakes);
}
