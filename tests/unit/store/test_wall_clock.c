/* This file stands in for the root helper, so that no test sets the machine's clock. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cabinet/calendar.h"
#include "os/root_helper.h"
#include "store/wall_clock.h"
#include "support/scratch.h"
#include "support/unit.h"

static Cabinet cabinet;
static ShortText asked;

bool root_helper_ask(const char *request, Problem *)
{
    asked = short_text("%s", request);
    return true;
}

/* Ticks until the look that the first tick starts has come back. */
static void look(WallClock *clock)
{
    wall_clock_tick(clock, &cabinet);
    assert_true(clock->job.running);
    cabinet.requests.set_clock = false;
    while (clock->job.running) {
        usleep(1000);
        wall_clock_tick(clock, &cabinet);
    }
}

static void the_time_on_the_wall_is_set_with_or_without_summer_time(void **state)
{
    static const struct {
        CalendarTime wall;
        const char *request;
    } cases[] = {{{2027, 1, 5, 13, 0}, "set-clock 1799150400"},
                 {{2027, 7, 5, 14, 0}, "set-clock 1814788800"}};
    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", true);
    WallClock clock = {};
    wall_clock_open(&clock);
    look(&clock);
    assert_string_equal(asked.text, "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cabinet.requests.set_clock =
            calendar_join(cases[i].wall, &cabinet.requests.clock_local_seconds);
        look(&clock);
        assert_string_equal(asked.text, cases[i].request);
    }
    wall_clock_close(&clock);
}

static void a_new_zone_is_used_at_once_and_one_that_does_not_exist_gives_no_time(void **state)
{
    char *zone = cabinet.saved.preferences.effective.clock.zone;
    WallClock clock = {};
    wall_clock_open(&clock);
    look(&clock);
    strcpy(zone, "Asia/Kolkata");
    look(&clock);
    assert_int_equal(clock.offset, 5 * SECONDS_PER_HOUR + 30 * SECONDS_PER_MINUTE);
    strcpy(zone, "Asia/Atlantis");
    look(&clock);
    assert_false(cabinet.facts.clock.known);
    wall_clock_close(&clock);
}

static void only_a_chip_that_has_kept_going_makes_the_time_known(void **state)
{
    const char *chip = scratch_path("since_epoch");
    assert_false(wall_clock_chip_agrees(chip, 1'800'000'000));
    scratch_write("since_epoch", "946684800\n");
    assert_false(wall_clock_chip_agrees(chip, 946'684'800));
    scratch_write("since_epoch", "1800000000\n");
    assert_true(wall_clock_chip_agrees(chip, 1'800'003'600));
    assert_false(wall_clock_chip_agrees(chip, 1'790'000'000));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_time_on_the_wall_is_set_with_or_without_summer_time),
        cmocka_unit_test(a_new_zone_is_used_at_once_and_one_that_does_not_exist_gives_no_time),
        SCRATCH_TEST(only_a_chip_that_has_kept_going_makes_the_time_known),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
