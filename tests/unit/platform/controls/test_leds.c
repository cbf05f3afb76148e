/* A plain file stands in for each LED's brightness, and so keeps all that was written to it. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/controls/leds.h"
#include "support/scratch.h"
#include "support/unit.h"

#define ON "65535\n"
#define OFF "0\n"

static const char *brightness_of(const char *name)
{
    static char path[80];
    snprintf(path, sizeof path, "%s/brightness", name);
    return path;
}

static void make_led(const char *name)
{
    assert_int_equal(mkdir(scratch_path(name), 0700), 0);
    scratch_write(brightness_of(name), "");
}

static const char *history_of(const char *name)
{
    return scratch_read(brightness_of(name));
}

static void start(Leds *leds, const Settings *settings, Requests requests)
{
    leds_start(leds, scratch_path(""));
    leds_configure(leds, settings);
    leds_drive(leds, &requests);
}

static void stopping_sends_the_pulses_owed_and_leaves_all_dark(void **state)
{
    make_led("lamp");
    make_led("meter");
    Leds leds = {};
    start(&leds, &(Settings){.leds = {{"", "lamp"}, "meter"}},
          (Requests){.meter_pulses = 2, .start_lamps = {false, true}});
    leds_drive(&leds, &(Requests){.meter_pulses = 1, .start_lamps = {false, true}});
    leds_stop(&leds);
    assert_contains(history_of("meter"), ON OFF ON OFF ON OFF);
    assert_contains(history_of("lamp"), ON OFF);
    assert_false(problem_exists(&leds.problem.problem));
}

static void a_missing_meter_is_a_problem_and_its_pulses_wait(void **state)
{
    Leds leds = {};
    start(&leds, &(Settings){.leds.coin_meter = "late"}, (Requests){.meter_pulses = 2});
    Problem problem = {""};
    for (int tries = 0; tries < 5000 && !problem_exists(&problem); tries++) {
        usleep(2000);
        shared_problem_get(&leds.problem, &problem);
    }
    assert_contains(problem.text, "\"late\"");
    make_led("late");
    leds_stop(&leds);
    assert_string_equal(history_of("late"), ON OFF ON OFF);
    assert_false(problem_exists(&leds.problem.problem));
}

static void a_name_cannot_be_a_path(void **state)
{
    make_led("other");
    Leds leds = {};
    start(&leds, &(Settings){.leds.start = {"./other"}}, (Requests){.start_lamps = {true}});
    leds_stop(&leds);
    assert_string_equal(history_of("other"), "");
    assert_true(problem_exists(&leds.problem.problem));
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(stopping_sends_the_pulses_owed_and_leaves_all_dark),
        SCRATCH_TEST(a_missing_meter_is_a_problem_and_its_pulses_wait),
        SCRATCH_TEST(a_name_cannot_be_a_path),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
