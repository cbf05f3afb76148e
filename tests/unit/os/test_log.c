#include <stdio.h>
#include <string.h>

#include "os/log.h"
#include "support/unit.h"

static char said[2000];

static void log_times(LogLimit *limit, int times)
{
    FILE *real = stderr;
    memset(said, 0, sizeof said);
    stderr = fmemopen(said, sizeof said, "w");
    for (int line = 1; line <= times; line++)
        log_limited(limit, "%d", line);
    fclose(stderr);
    stderr = real;
}

static void a_flood_gets_thirty_lines_and_then_one_a_minute(void **state)
{
    LogLimit limit = {};
    log_times(&limit, 100);
    assert_string_equal(strstr(said, "29\n"), "29\n30\n");
    limit.lines.paid_until -= 60 * SECOND;
    log_times(&limit, 5);
    assert_string_equal(said, "1 (after 70 lines left out)\n");
}

static void a_quiet_year_saves_up_no_more_than_one_burst(void **state)
{
    LogLimit limit = {.lines.paid_until = clock_now() - 365 * 24 * 3600 * SECOND};
    log_times(&limit, 100);
    assert_int_equal(limit.dropped, 70);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_gets_thirty_lines_and_then_one_a_minute),
        cmocka_unit_test(a_quiet_year_saves_up_no_more_than_one_burst),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
