#include "os/job.h"

#include <err.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/log.h"

static bool send_byte(int socket)
{
    return send(socket, "", 1, MSG_NOSIGNAL) == 1;
}

static bool receive_byte(int socket)
{
    return TEMP_FAILURE_RETRY(read(socket, &(char){}, 1)) == 1;
}

/* Returns once the caller has closed its end, or has died. */
static void serve(void *argument)
{
    const Job *job = argument;
    while (receive_byte(job->far_end)) {
        job->function(job->data);
        send_byte(job->far_end);
    }
}

static void start_process(Job *job, const char *name)
{
    job->process = fork();
    if (job->process < 0)
        err(EXIT_FAILURE, "cannot start the %s process", name);
    if (job->process == 0) {
        /* It gives up the console, and any input devices that the service manager passed on. */
        setsid();
        dup2(job->far_end, STDIN_FILENO);
        job->far_end = STDIN_FILENO;
        closefrom(STDERR_FILENO + 1);
        pthread_setname_np(pthread_self(), name);
        serve(job);
        _exit(EXIT_SUCCESS);
    }
    close(job->far_end);
    job->far_end = -1;
}

void job_open(Job *job, const char *name, JobPlace place, ThreadFunction *function, size_t size)
{
    int ends[2];
    void *data = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (data == MAP_FAILED || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        err(EXIT_FAILURE, "cannot prepare for %s", name);
    *job = (Job){data, size, function, .near_end = ends[0], .far_end = ends[1]};
    if (place == JOB_IN_PROCESS)
        start_process(job, name);
    else
        thread_start(&job->thread, name, serve, job);
}

void job_close(Job *job)
{
    if (!job->data)
        return;
    close(job->near_end);
    thread_stop(&job->thread);
    if (job->process > 0 && !job->running)
        waitpid(job->process, nullptr, 0);
    if (job->far_end >= 0)
        close(job->far_end);
    munmap(job->data, job->size);
    *job = (Job){};
}

void job_start(Job *job)
{
    job->running = true;
    send_byte(job->near_end);
}

bool job_collect(Job *job, Micros deadline)
{
    if (!job->running)
        return false;
    struct pollfd answer = {.fd = job->near_end, .events = POLLIN};
    struct timespec timeout = clock_time_until(deadline);
    if (ppoll(&answer, 1, deadline == NO_DEADLINE ? nullptr : &timeout, nullptr) <= 0)
        return false;
    /* A new process would inherit the devices, so the whole program has to start again. */
    if (!receive_byte(job->near_end)) {
        log_line("a background process was killed");
        abort();
    }
    job->running = false;
    return true;
}
