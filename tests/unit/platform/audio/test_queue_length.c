#include "platform/audio/queue_length.h"
#include "support/unit.h"

constexpr int LEAST = 576;
constexpr int MOST = 5760;
constexpr Micros HOUR = 3600 * SECOND;

static QueueLength length;
static Micros now;

/* Plays on a machine that underruns whenever less than `needed` is queued. Counts the underruns. */
static int play(Micros time, int needed)
{
    int underruns = 0;
    for (Micros end = now + time; now < end; now += 100 * MILLISECOND) {
        queue_length_relax(&length, now);
        assert_in_range(length.frames, LEAST, MOST);
        if (length.frames < needed) {
            queue_length_grow(&length, now);
            underruns++;
        }
    }
    return underruns;
}

static int set_up(void **state)
{
    length = queue_length_start(LEAST, MOST);
    now = 20 * SECOND;
    return 0;
}

static void it_grows_only_after_an_underrun_and_shrinks_again(void **state)
{
    play(HOUR, 0);
    assert_int_equal(length.frames, LEAST);
    assert_int_equal(play(SECOND, LEAST + 1), 1);
    assert_int_equal(length.frames, 2 * LEAST);
    play(SECOND, 2 * MOST);
    assert_int_equal(length.frames, MOST);
    play(60 * SECOND, 0);
    assert_int_equal(length.frames, LEAST);
}

static void a_machine_that_needs_a_long_queue_seldom_clicks_and_is_forgiven(void **state)
{
    assert_in_range(play(HOUR, 3 * LEAST), 2, 8);
    assert_in_range(play(10 * HOUR, 3 * LEAST), 1, 15);
    play(3 * HOUR, 0);
    assert_int_equal(play(SECOND, LEAST + 1), 1);
    play(20 * SECOND, 0);
    assert_int_equal(length.frames, LEAST);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(it_grows_only_after_an_underrun_and_shrinks_again, set_up),
        cmocka_unit_test_setup(a_machine_that_needs_a_long_queue_seldom_clicks_and_is_forgiven,
                               set_up),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
