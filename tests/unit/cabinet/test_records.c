#include <stdlib.h>

#include "cabinet/autoplay.h"
#include "cabinet/records.h"
#include "support/unit.h"
#include "support/visits.h"

static void replay_to_the_end(Cabinet *cabinet, int game)
{
    while (demos_replay(&cabinet->demos, &cabinet->records[game], &(Cues){}) == PLAYBACK_GOING)
        continue;
}

static void the_record_run_replays_to_the_same_end(void **state)
{
    Rig *rig = visits_at_game_over();
    Cabinet *cabinet = &rig->cabinet;
    replay_to_the_end(cabinet, 0);
    assert_ptr_equal(records_holder(&cabinet->records[0], &cabinet->saved.scores),
                     &cabinet->saved.scores.tables[0][1][0].entries[0]);
    assert_int_equal(game_hash(&cabinet->demos.replays[0].game, 0),
                     game_hash(&cabinet->visit.game, 0));
    free(rig);
}

static void the_attract_loop_shows_the_record_run(void **state)
{
    Rig *rig = visits_at_game_over();
    rig->cabinet.next_screen = SCREEN_ATTRACT;
    for (int tick = 0;
         tick < 2 * TICKS_PER_MINUTE && rig->cabinet.screens.attract.page != ATTRACT_RECORD_RUN;
         tick++)
        rig_wait(rig, 1);
    rig_wait(rig, 100);
    assert_int_equal(rig->cabinet.demos.replays[0].head.tick, 101);
    free(rig);
}

static void a_record_run_from_other_rules_is_dropped_and_its_score_stays(void **state)
{
    Rig *rig = visits_at_game_over();
    rig->cabinet.records[0].setup.seed++;
    rig->cabinet.next_screen = SCREEN_ATTRACT;
    for (int tick = 0; tick < 2 * TICKS_PER_MINUTE && rig->cabinet.records[0].score; tick++)
        rig_wait(rig, 1);
    assert_int_equal(rig->cabinet.records[0].score, 0);
    assert_int_equal(rig->cabinet.requests.save_records, 1);
    assert_int_equal(rig->cabinet.saved.scores.tables[0][1][0].count, 1);
    free(rig);
}

static void a_record_run_goes_with_its_score(void **state)
{
    Rig *rig = visits_at_game_over();
    score_table_remove(&rig->cabinet.saved.scores.tables[0][1][0], 0);
    rig->cabinet.next_screen = SCREEN_ATTRACT;
    rig_wait(rig, 1);
    assert_int_equal(rig->cabinet.records[0].score, 0);
    free(rig);
}

static void a_recording_holds_every_kind_of_input_and_a_join(void **state)
{
    Rig *rig = visits_rig("sand-wizard", 2);
    visits_start(rig);
    rig_tap(rig, (Point){300, 100});
    rig_roll(rig, -333);
    rig_press(rig, CONTROL_P2_START);
    rig_press(rig, CONTROL_P2_A);
    assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, 5 * TICKS_PER_MINUTE));
    int game = game_named("sand-wizard");
    assert_ptr_equal(records_holder(&rig->cabinet.records[game], &rig->cabinet.saved.scores),
                     &rig->cabinet.saved.scores.tables[game][DIFFICULTY_NORMAL][1].entries[0]);
    replay_to_the_end(&rig->cabinet, game);
    assert_int_equal(game_hash(&rig->cabinet.demos.replays[game].game, 0),
                     game_hash(&rig->cabinet.visit.game, 0));
    free(rig);
}

static void a_lower_score_on_another_difficulty_does_not_replace_the_record_run(void **state)
{
    static Recording records[1], offered;
    Requests requests = {};
    const Books books = {.records = records, .requests = &requests};
    for (uint32_t score = 300; score <= 500; score += 100) {
        records[0].score = 400;
        offered.score = score;
        requests.save_records = 0;
        records_offer(&books, &offered);
        assert_int_equal(records[0].score, score == 500 ? 500 : 400);
        assert_int_equal(requests.save_records, score == 500);
    }
}

static void the_solo_part_of_a_game_that_was_joined_from_either_side_replays(void **state)
{
    Rig *rig = visits_rig("sandtris-versus", 0);
    const Game *game = &rig->cabinet.visit.game;
    rig_press(rig, CONTROL_P2_A);
    Autoplayer player = {};
    while (!game_status(game).score) {
        autoplay_tick(&rig->cabinet, &player, 1, &rig->panel);
        rig_wait(rig, 1);
    }
    uint32_t score = game_status(game).score;
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(game_status(game).players, 2);
    assert_int_equal(rig->cabinet.visit.turn.solo_result.side, 1);
    replay_to_the_end(&rig->cabinet, game->kind);
    assert_int_equal(game_status(&rig->cabinet.demos.replays[game->kind].game).score, score);
    free(rig);
}

static void a_game_that_is_not_ranked_never_displaces_the_record_run(void **state)
{
    Rig *rig = visits_at_game_over();
    Cabinet *cabinet = &rig->cabinet;
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, 2 * TICKS_PER_MINUTE));
    rig_press(rig, CONTROL_COIN1);
    visits_start(rig);
    cabinet->records[0].score = cabinet->saved.scores.tables[0][1][0].entries[0].score = 1;
    while (cabinet->screen == SCREEN_PLAY)
        rig_wait(rig, 1);
    assert_true(cabinet->visit.turn.result.score > 1);
    assert_int_equal(cabinet->records[0].score, 1);
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_record_run_replays_to_the_same_end),
        cmocka_unit_test(the_attract_loop_shows_the_record_run),
        cmocka_unit_test(a_record_run_from_other_rules_is_dropped_and_its_score_stays),
        cmocka_unit_test(a_record_run_goes_with_its_score),
        cmocka_unit_test(a_recording_holds_every_kind_of_input_and_a_join),
        cmocka_unit_test(a_lower_score_on_another_difficulty_does_not_replace_the_record_run),
        cmocka_unit_test(the_solo_part_of_a_game_that_was_joined_from_either_side_replays),
        cmocka_unit_test(a_game_that_is_not_ranked_never_displaces_the_record_run),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
