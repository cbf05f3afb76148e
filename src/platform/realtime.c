#include "platform/realtime.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* The frame loop takes the lowest priority, so the threads for sound and input come first. */
constexpr int PRIORITY = 1;

constexpr Micros WINDOW = 250 * MILLISECOND;
constexpr int MOST_BUSY_PER_CENT = 85;
constexpr Micros SUSPENSION = 5 * SECOND;

/* Threads that the loop starts must not inherit its priority. */
static void set_priority(int priority)
{
    sched_setscheduler(getpid(), (priority ? SCHED_FIFO : SCHED_OTHER) | SCHED_RESET_ON_FORK,
                       &(struct sched_param){.sched_priority = priority});
}

static void drop_priority(int)
{
    int interrupted = errno;
    set_priority(0);
    errno = interrupted;
}

/*
 * A loop that hangs never reaches realtime_update(), so the kernel is asked to send SIGXCPU after a
 * whole window with no sleep. It raises the limit each time that it does, so this is repeated.
 */
static bool guard_against_hanging()
{
    struct sigaction action = {.sa_handler = drop_priority, .sa_flags = SA_RESTART};
    struct rlimit limit;
    if (sigaction(SIGXCPU, &action, nullptr) != 0 || getrlimit(RLIMIT_RTTIME, &limit) != 0)
        return false;
    limit.rlim_cur = WINDOW;
    /* At the hard limit the kernel kills the program, so that one must leave room. */
    return limit.rlim_max > 2 * WINDOW && setrlimit(RLIMIT_RTTIME, &limit) == 0;
}

static Micros processor_time()
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * SECOND + used.tv_nsec / 1000;
}

void realtime_update(Realtime *realtime, Micros now)
{
    Micros elapsed = now - realtime->window_start;
    if (elapsed < WINDOW)
        return;
    Micros used = processor_time();
    if (100 * (used - realtime->used_at_start) > MOST_BUSY_PER_CENT * elapsed)
        realtime->suspended_until = now + SUSPENSION;
    realtime->window_start = now;
    realtime->used_at_start = used;
    set_priority(now >= realtime->suspended_until && guard_against_hanging() ? PRIORITY : 0);
}
