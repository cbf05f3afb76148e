#include "os/sleeper.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/maths.h"

bool sleeper_start(Sleeper *sleeper, const char *name, void *(*run)(void *), void *argument,
                   Problem *problem)
{
    sleeper->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    int error =
        sleeper->wake_fd < 0 ? errno : pthread_create(&sleeper->thread, nullptr, run, argument);
    sleeper->started = !error;
    if (!error)
        pthread_setname_np(sleeper->thread, name);
    else if (sleeper->wake_fd >= 0)
        close(sleeper->wake_fd);
    return !error || problem_set(problem, "cannot start the %s thread: %s", name, strerror(error));
}

void sleeper_stop(Sleeper *sleeper)
{
    if (!sleeper->started)
        return;
    sleeper->stopping = true;
    sleeper_wake(sleeper);
    pthread_join(sleeper->thread, nullptr);
    close(sleeper->wake_fd);
    sleeper->started = false;
}

void sleeper_wake(Sleeper *sleeper)
{
    eventfd_write(sleeper->wake_fd, 1);
}

void sleeper_wait(Sleeper *sleeper, int fd, Micros deadline)
{
    struct pollfd fds[] = {{.fd = sleeper->wake_fd, .events = POLLIN},
                           {.fd = fd, .events = POLLIN}};
    struct timespec timeout = clock_time_until(deadline);
    eventfd_t wakes;
    if (ppoll(fds, COUNT_OF(fds), deadline == NO_DEADLINE ? nullptr : &timeout, nullptr) > 0 &&
        fds[0].revents)
        eventfd_read(sleeper->wake_fd, &wakes);
}
