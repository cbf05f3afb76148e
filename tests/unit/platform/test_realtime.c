/* The frame loop's priority, with stand-ins for the scheduler and the thread's processor clock. */
#include <sched.h>
#include <signal.h>
#include <sys/resource.h>

#include "platform/realtime.h"
#include "support/unit.h"

constexpr Micros FRAME = 20 * MILLISECOND;

static Realtime realtime;
static Micros now = 20 * SECOND, used;
static volatile int policy_now;

int sched_setscheduler(pid_t pid, int policy, const struct sched_param *param)
{
    assert_true(policy & SCHED_RESET_ON_FORK);
    policy_now = policy & ~SCHED_RESET_ON_FORK;
    return 0;
}

int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    *tp = clock_timespec(used);
    return 0;
}

/* Returns how much of the time the loop had real-time priority. */
static Micros run_for(Micros time, int busy_per_cent)
{
    Micros real_time = 0;
    for (Micros end = now + time; now < end; now += FRAME) {
        realtime_update(&realtime, now);
        used += FRAME * busy_per_cent / 100;
        real_time += policy_now == SCHED_FIFO ? FRAME : 0;
    }
    return real_time;
}

static void only_a_loop_that_leaves_time_for_others_keeps_its_priority(void **state)
{
    assert_int_equal(run_for(60 * SECOND, 80), 60 * SECOND);
    assert_in_range(run_for(60 * SECOND, 100), 1, 520 * MILLISECOND);
    assert_in_range(run_for(60 * SECOND, 50), 54 * SECOND, 56 * SECOND);
}

static void the_kernel_is_asked_to_demote_a_loop_that_hangs(void **state)
{
    run_for(10 * SECOND, 10);
    assert_int_equal(policy_now, SCHED_FIFO);
    struct rlimit limits;
    assert_int_equal(getrlimit(RLIMIT_RTTIME, &limits), 0);
    assert_int_equal(limits.rlim_cur, 250 * MILLISECOND);
    raise(SIGXCPU);
    assert_int_equal(policy_now, SCHED_OTHER);
    run_for(SECOND, 10);
    assert_int_equal(policy_now, SCHED_FIFO);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_loop_that_leaves_time_for_others_keeps_its_priority),
        cmocka_unit_test(the_kernel_is_asked_to_demote_a_loop_that_hangs),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
