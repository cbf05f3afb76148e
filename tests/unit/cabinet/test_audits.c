/* The audits' names, which saved state and spreadsheets depend on, and their sums. */
#include <string.h>

#include "cabinet/audits.h"
#include "support/unit.h"

static void assert_named(int audit, const char *key, const char *label)
{
    assert_string_equal(audit_name(audit).key, key);
    assert_string_equal(audit_name(audit).label, label);
}

static void games_and_lengths_are_named_as_released(void **state)
{
    int wizard = game_named("sand-wizard");
    assert_named(AUDIT_PLAYS + wizard, "plays.sand-wizard", "Sand Wizard plays");
    assert_named(AUDIT_PLAY_SECONDS + wizard, "seconds.sand-wizard", "Sand Wizard seconds");
    assert_named(AUDIT_LENGTHS, "length.from-0", "Games of 0-29 s");
    assert_named(AUDIT_LENGTHS + 6, "length.from-300", "Games of 300-599 s");
    assert_named(AUDIT_LENGTHS + 7, "length.from-600", "Games of 600 s or more");
}

static void every_audit_is_listed_once_with_a_key_of_its_own(void **state)
{
    int count = 0;
    for (int audit = 0; audit < AUDIT_COUNT; audit = audit_after(audit), count++)
        for (int other = 0; other < audit; other = audit_after(other))
            assert_string_not_equal(audit_name(audit).key, audit_name(other).key);
    assert_int_equal(count, AUDIT_COUNT - 2 * (MAX_GAMES - game_count));
}

static void a_reset_keeps_the_lifetime_figures_and_their_average(void **state)
{
    Audits audits = {};
    audits_add(&audits, AUDIT_COINS_1, 5);
    audits_add(&audits, AUDIT_COINS_2, 2);
    audits_add_play(&audits, 1, 30);
    audits_add_play(&audits, 1, 61);
    audits_reset(&audits);
    assert_int_equal(audits_pulses(&audits), 7);
    assert_int_equal(audits_average_seconds(audits.lifetime, 1), 46);
    assert_int_equal(audits_average_seconds(audits.recent, 1), 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_and_lengths_are_named_as_released),
        cmocka_unit_test(every_audit_is_listed_once_with_a_key_of_its_own),
        cmocka_unit_test(a_reset_keeps_the_lifetime_figures_and_their_average),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
