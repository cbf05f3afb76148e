#include <stdlib.h>

#include "support/unit.h"
#include "support/visits.h"

static Rig *rig_at_initials()
{
    Rig *rig = visits_at_game_over();
    assert_true(rig_wait_for(rig, SCREEN_INITIALS, 5 * TICKS_PER_SECOND));
    return rig;
}

static const ScoreEntry *saved_best(const Rig *rig)
{
    return &rig->disk.scores.tables[0][DIFFICULTY_NORMAL][0].entries[0];
}

static void a_table_keeps_the_best_ten_with_ties_below(void **state)
{
    ScoreTable table = {};
    assert_int_equal(score_table_insert(&table, &scoring_points, 0), -1);
    for (uint32_t score = 10; score <= 100; score += 10)
        assert_int_equal(score_table_insert(&table, &scoring_points, score), 0);
    assert_int_equal(score_table_insert(&table, &scoring_points, 10), -1);
    assert_int_equal(score_table_insert(&table, &scoring_points, 90), 2);
    assert_int_equal(table.entries[TABLE_PLACES - 1].score, 20);
    score_table_remove(&table, 0);
    assert_int_equal(score_table_best(&table), 90);
    assert_int_equal(table.count, TABLE_PLACES - 1);
}

static void a_score_is_saved_before_it_is_signed(void **state)
{
    Rig *rig = visits_at_game_over();
    assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
    assert_true(saved_best(rig)->score > 0);
    assert_int_equal(saved_best(rig)->score, cabinet_summary(&rig->cabinet).score);
    assert_int_equal(rig->disk.audits.lifetime[AUDIT_PLAYS], 1);
    free(rig);
}

static void initials_come_from_stick_and_ball_and_can_be_rubbed_out(void **state)
{
    Rig *rig = rig_at_initials();
    rig_press(rig, CONTROL_P1_DOWN);
    rig_press(rig, CONTROL_P1_A);
    assert_string_equal(saved_best(rig)->initials, "K--");
    rig_press(rig, CONTROL_P1_A);
    rig_press(rig, CONTROL_P1_B);
    rig_roll(rig, 40);
    rig_press(rig, CONTROL_P1_A);
    rig_roll(rig, -40);
    rig_roll(rig, -40);
    rig_press(rig, CONTROL_P1_A);
    assert_string_equal(saved_best(rig)->initials, "KLJ");
    assert_int_equal(rig->cabinet.screen, SCREEN_SCORES);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, 10 * TICKS_PER_SECOND));
    free(rig);
}

static void initials_come_from_a_finger(void **state)
{
    const Point key_c = {142, 126};
    Rig *rig = rig_at_initials();
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        rig_tap(rig, (Point){5, 5});
        rig_tap(rig, key_c);
    }
    assert_string_equal(saved_best(rig)->initials, "CCC");
    free(rig);
}

static void initials_are_kept_on_time_out(void **state)
{
    Rig *rig = rig_at_initials();
    rig_press(rig, CONTROL_P1_A);
    rig_press(rig, CONTROL_P1_RIGHT);
    assert_true(rig_wait_for(rig, SCREEN_SCORES, TICKS_PER_MINUTE));
    assert_string_equal(saved_best(rig)->initials, "AB-");
    free(rig);
}

static void initials_can_be_turned_off(void **state)
{
    Rig *rig = visits_at_game_over();
    rig->cabinet.saved.preferences.effective.cabinet.initials = false;
    assert_true(rig_wait_for(rig, SCREEN_SCORES, 5 * TICKS_PER_SECOND));
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_keeps_the_best_ten_with_ties_below),
        cmocka_unit_test(a_score_is_saved_before_it_is_signed),
        cmocka_unit_test(initials_come_from_stick_and_ball_and_can_be_rubbed_out),
        cmocka_unit_test(initials_come_from_a_finger),
        cmocka_unit_test(initials_are_kept_on_time_out),
        cmocka_unit_test(initials_can_be_turned_off),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
