#include <sched.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "os/thread.h"
#include "support/unit.h"

/* None of these is timed: a lost wake shows as a test that never ends. */

typedef struct {
    Thread thread;
    int fd;
    Micros deadline;
    atomic_bool may_sleep;
} Subject;

static void sleep_once(void *argument)
{
    Subject *subject = argument;
    while (!subject->may_sleep)
        sched_yield();
    thread_sleep(&subject->thread, subject->fd, subject->deadline);
}

static void sleep_until_stopped_and_again(void *argument)
{
    Subject *subject = argument;
    while (!thread_is_stopping(&subject->thread))
        thread_sleep(&subject->thread, -1, NO_DEADLINE);
    thread_sleep(&subject->thread, -1, NO_DEADLINE);
}

static void start(Subject *subject, ThreadFunction *function)
{
    thread_start(&subject->thread, "subject", function, subject);
    assert_false(thread_has_returned(&subject->thread));
}

static void let_it_return(Subject *subject)
{
    subject->may_sleep = true;
    while (!thread_has_returned(&subject->thread))
        sched_yield();
    assert_false(thread_is_stopping(&subject->thread));
    thread_stop(&subject->thread);
}

static void a_wake_that_comes_before_the_sleep_is_remembered(void **)
{
    Subject subject = {.fd = -1, .deadline = NO_DEADLINE};
    start(&subject, sleep_once);
    thread_wake(&subject.thread);
    let_it_return(&subject);
}

static void a_readable_descriptor_ends_a_sleep(void **)
{
    Subject subject = {.fd = eventfd(1, 0), .deadline = NO_DEADLINE};
    start(&subject, sleep_once);
    let_it_return(&subject);
    close(subject.fd);
}

static void a_sleep_lasts_until_its_deadline(void **)
{
    Subject subject = {.fd = -1, .deadline = clock_now() + 20 * MILLISECOND};
    start(&subject, sleep_once);
    let_it_return(&subject);
    assert_true(clock_now() >= subject.deadline);
}

static void stopping_ends_every_sleep_and_the_thread_can_start_again(void **)
{
    Subject subject = {};
    thread_stop(&subject.thread);
    for (int round = 0; round < 2; round++) {
        start(&subject, sleep_until_stopped_and_again);
        thread_stop(&subject.thread);
        assert_true(thread_has_returned(&subject.thread));
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wake_that_comes_before_the_sleep_is_remembered),
        cmocka_unit_test(a_readable_descriptor_ends_a_sleep),
        cmocka_unit_test(a_sleep_lasts_until_its_deadline),
        cmocka_unit_test(stopping_ends_every_sleep_and_the_thread_can_start_again),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
