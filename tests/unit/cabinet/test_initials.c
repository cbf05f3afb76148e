/* Signing a score, for one player and for two. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/names.h"
#include "cabinet/screens/initials_page.h"
#include "support/tiny_games.h"
#include "support/unit.h"
#include "support/visits.h"

TABLE_OF_GAMES(&tiny_duel, &tiny_team);

static Rig *rig_at_initials(int credits)
{
    Rig *rig = visits_rig("tiny-duel", credits);
    visits_play_tiny(rig, 2);
    visits_wait_to_sign(rig);
    return rig;
}

static const ScoreEntry *saved_best(const Rig *rig, int players)
{
    TableId id = {rig->cabinet.visit.chosen, DIFFICULTY_NORMAL, players};
    return &SCORE_TABLE(&rig->disk.scores, id)->entries[0];
}

static void initials_come_from_stick_and_ball_and_can_be_rubbed_out(void **state)
{
    Rig *rig = rig_at_initials(1);
    rig_press(rig, CONTROL_P1_DOWN);
    rig_press(rig, CONTROL_P1_A);
    assert_string_equal(saved_best(rig, 1)->initials, "K--");
    rig_press(rig, CONTROL_P1_A);
    rig_press(rig, CONTROL_P1_B);
    rig_roll(rig, 40);
    rig_press(rig, CONTROL_P1_A);
    rig_roll(rig, -40);
    rig_roll(rig, -40);
    rig_press(rig, CONTROL_P1_A);
    assert_string_equal(saved_best(rig, 1)->initials, "KLJ");
    assert_int_equal(rig->cabinet.screen, SCREEN_SCORES);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, 10 * TICKS_PER_SECOND));
    free(rig);
}

static void a_finger_types_and_end_finishes_a_short_name(void **state)
{
    Rig *rig = rig_at_initials(1);
    ScreenView view = {.facts = &rig->cabinet.facts};
    rig_tap(rig, (Point){5, 5});
    rig_tap(rig, rect_centre(initials_page_key(&view, 'C' - 'A')));
    rig_tap(rig, rect_centre(initials_page_key(&view, KEY_END_NAME)));
    assert_string_equal(saved_best(rig, 1)->initials, "C--");
    assert_int_equal(rig->cabinet.screen, SCREEN_SCORES);
    free(rig);
}

static void initials_are_kept_on_time_out(void **state)
{
    for (int credits = 0; credits <= 1; credits++) {
        Rig *rig = rig_at_initials(credits);
        rig_press(rig, CONTROL_P1_A);
        rig_press(rig, CONTROL_P1_RIGHT);
        assert_true(rig_wait_for(rig, SCREEN_ATTRACT, TICKS_PER_MINUTE));
        assert_string_equal(saved_best(rig, 1)->initials, "AB-");
        free(rig);
    }
}

static void mashing_through_game_over_signs_nothing_and_spends_nothing(void **state)
{
    for (int initials = 0; initials <= 1; initials++) {
        Rig *rig = visits_rig("tiny-duel", 2);
        rig->cabinet.saved.preferences.effective.cabinet.initials = initials;
        visits_play_tiny(rig, 2);
        visits_press_a(rig, 0, initials ? 100 : 55);
        assert_int_equal(rig->cabinet.screen, initials ? SCREEN_INITIALS : SCREEN_SCORES);
        assert_string_equal(saved_best(rig, 1)->initials, NO_INITIALS);
        assert_int_equal(rig->disk.credits.whole, 1);
        free(rig);
    }
}

static void start_signs_the_last_name_and_plays_again(void **state)
{
    Rig *rig = rig_at_initials(3);
    visits_type(rig, "ZOE");
    rig_wait(rig, 2 * TICKS_PER_SECOND);
    visits_play_tiny(rig, 5);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(rig->cabinet.screen, SCREEN_INITIALS);
    visits_wait_to_sign(rig);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(saved_best(rig, 1)->score, 500);
    assert_string_equal(saved_best(rig, 1)->initials, "ZOE");
    assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
    assert_int_equal(rig->cabinet.visit.stage, STAGE_COUNTDOWN);
    assert_int_equal(rig->disk.credits.whole, 0);
    free(rig);
}

static void rude_initials_are_refused_and_never_saved(void **state)
{
    assert_true(names_are_blocked("A55", ""));
    assert_true(names_are_blocked("BO-", "xyz;bo"));
    assert_false(names_are_blocked("BOB", "xyz;bo,bobs"));
    assert_false(names_are_blocked("AS-", ""));
    Rig *rig = rig_at_initials(1);
    visits_type(rig, "ASS");
    assert_string_equal(saved_best(rig, 1)->initials, NO_INITIALS);
    visits_type(rig, "ASH");
    assert_string_equal(saved_best(rig, 1)->initials, "ASH");
    free(rig);
}

/* Player 1 has 300 alone, and then has 100 to the challenger's 200. */
static Rig *rig_after_a_challenge(const char *game)
{
    Rig *rig = visits_rig(game, 2);
    visits_start(rig);
    visits_press_a(rig, 0, 3);
    rig_press(rig, CONTROL_P2_START);
    assert_int_equal(saved_best(rig, 1)->score, 300);
    visits_press_a(rig, 0, 1);
    visits_press_a(rig, 1, 2);
    rig_press(rig, CONTROL_P1_B);
    visits_wait_to_sign(rig);
    return rig;
}

static void the_winner_signs_and_stays_on_and_the_loser_keeps_their_solo_score(void **state)
{
    Rig *rig = rig_after_a_challenge("tiny-duel");
    assert_int_equal(rig->cabinet.screens.initials.signature.side, 1);
    visits_type(rig, "WIN");
    visits_wait_to_sign(rig);
    visits_type(rig, "ONE");
    assert_int_equal(saved_best(rig, 2)->score, 200);
    assert_string_equal(saved_best(rig, 2)->initials, "WIN");
    assert_string_equal(saved_best(rig, 2)->partner, "");
    assert_string_equal(saved_best(rig, 1)->initials, "ONE");
    visits_wait_for_control(rig);
    visits_press_a(rig, 1, 6);
    rig_press(rig, CONTROL_P2_B);
    visits_wait_to_sign(rig);
    rig_press(rig, CONTROL_P2_START);
    assert_int_equal(saved_best(rig, 1)->score, 600);
    assert_string_equal(saved_best(rig, 1)->initials, "WIN");
    assert_int_equal(rig->cabinet.screen, SCREEN_SCORES);
    assert_int_equal(rig->disk.audits.lifetime[AUDIT_SPENT_CREDITS], 2);
    free(rig);
}

static void both_players_sign_a_score_that_they_share(void **state)
{
    Rig *rig = rig_after_a_challenge("tiny-team");
    assert_string_equal(saved_best(rig, 2)->partner, NO_INITIALS);
    visits_type(rig, "ONE");
    visits_wait_to_sign(rig);
    visits_type(rig, "TWO");
    assert_string_equal(saved_best(rig, 2)->initials, "ONE");
    assert_string_equal(saved_best(rig, 2)->partner, "TWO");
    assert_string_equal(saved_best(rig, 1)->initials, "ONE");
    assert_int_equal(rig->cabinet.screen, SCREEN_SCORES);
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(initials_come_from_stick_and_ball_and_can_be_rubbed_out),
        cmocka_unit_test(a_finger_types_and_end_finishes_a_short_name),
        cmocka_unit_test(initials_are_kept_on_time_out),
        cmocka_unit_test(mashing_through_game_over_signs_nothing_and_spends_nothing),
        cmocka_unit_test(start_signs_the_last_name_and_plays_again),
        cmocka_unit_test(rude_initials_are_refused_and_never_saved),
        cmocka_unit_test(the_winner_signs_and_stays_on_and_the_loser_keeps_their_solo_score),
        cmocka_unit_test(both_players_sign_a_score_that_they_share),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
