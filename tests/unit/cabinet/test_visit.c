#include <stdlib.h>
#include <string.h>

#include "cabinet/autoplay.h"
#include "cabinet/player_input.h"
#include "cabinet/records.h"
#include "support/unit.h"
#include "support/visits.h"

/* One game, played once and copied by each test that needs a score to sign. */
static Rig *rig_at_game_over(void)
{
    static Rig *played;
    if (!played) {
        Settings settings = visits_only("sandtris-classic");
        played = rig_new(&settings);
        rig_press(played, CONTROL_COIN1);
        visits_start(played);
        visits_score_and_lose(played);
    }
    Rig *rig = malloc(sizeof *rig);
    return memcpy(rig, played, sizeof *rig);
}

static Rig *rig_at_initials(void)
{
    Rig *rig = rig_at_game_over();
    assert_true(rig_wait_for(rig, SCREEN_INITIALS, 5 * TICKS_PER_SECOND));
    return rig;
}

static const ScoreEntry *saved_best(const Rig *rig)
{
    return &rig->disk.scores.tables[0][DIFFICULTY_NORMAL][0].entries[0];
}

static void roll(Rig *rig, int dx)
{
    rig->panel.roll[0].x = dx;
    rig_wait(rig, 1);
}

static void a_table_keeps_the_best_ten_with_ties_below(void **state)
{
    ScoreTable table = {0};
    assert_int_equal(score_table_insert(&table, 0), -1);
    for (uint32_t score = 10; score <= 100; score += 10)
        assert_int_equal(score_table_insert(&table, score), 0);
    assert_int_equal(score_table_insert(&table, 10), -1);
    assert_int_equal(score_table_insert(&table, 90), 2);
    assert_int_equal(table.entries[TABLE_PLACES - 1].score, 20);
    score_table_remove(&table, 0);
    assert_int_equal(score_table_best(&table), 90);
    assert_int_equal(table.count, TABLE_PLACES - 1);
}

static void a_score_is_saved_before_it_is_signed(void **state)
{
    Rig *rig = rig_at_game_over();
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
    roll(rig, 40);
    rig_press(rig, CONTROL_P1_A);
    roll(rig, -40);
    roll(rig, -40);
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
    Rig *rig = rig_at_game_over();
    rig->cabinet.saved.preferences.effective.cabinet.initials = false;
    assert_true(rig_wait_for(rig, SCREEN_SCORES, 5 * TICKS_PER_SECOND));
    free(rig);
}

static void the_record_run_replays_to_the_same_end(void **state)
{
    Rig *rig = rig_at_game_over();
    Cabinet *cabinet = &rig->cabinet;
    while (records_replay(cabinet, 0, &(Cues){0}))
        continue;
    assert_ptr_equal(records_holder(cabinet, 0), &cabinet->saved.scores.tables[0][1][0].entries[0]);
    assert_int_equal(game_hash(&cabinet->demos.replays[0].game, 0),
                     game_hash(&cabinet->visit.game, 0));
    free(rig);
}

static void the_attract_loop_shows_the_record_run(void **state)
{
    Rig *rig = rig_at_game_over();
    cabinet_show(&rig->cabinet, SCREEN_ATTRACT);
    for (int tick = 0; tick < TICKS_PER_MINUTE && rig->cabinet.attract.page != ATTRACT_RECORD_RUN;
         tick++)
        rig_wait(rig, 1);
    rig_wait(rig, 100);
    assert_int_equal(rig->cabinet.demos.replays[0].head.tick, 101);
    free(rig);
}

static void a_record_run_from_other_rules_is_dropped_and_its_score_stays(void **state)
{
    Rig *rig = rig_at_game_over();
    rig->cabinet.records[0].setup.seed++;
    while (records_replay(&rig->cabinet, 0, &(Cues){0}))
        continue;
    assert_int_equal(rig->cabinet.records[0].score, 0);
    assert_int_equal(rig->cabinet.requests.save_records, 1);
    assert_int_equal(rig->cabinet.saved.scores.tables[0][1][0].count, 1);
    free(rig);
}

static void a_record_run_goes_with_its_score(void **state)
{
    Rig *rig = rig_at_game_over();
    score_table_remove(&rig->cabinet.saved.scores.tables[0][1][0], 0);
    cabinet_show(&rig->cabinet, SCREEN_ATTRACT);
    rig_wait(rig, 1);
    assert_int_equal(rig->cabinet.records[0].score, 0);
    free(rig);
}

static void a_recording_holds_every_kind_of_input_and_a_join(void **state)
{
    Settings settings = visits_only("sand-wizard");
    settings.coins.free_play = true;
    Rig *rig = rig_new(&settings);
    visits_start(rig);
    rig_tap(rig, (Point){300, 100});
    roll(rig, -333);
    rig_press(rig, CONTROL_P2_START);
    rig_press(rig, CONTROL_P2_A);
    assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, 5 * TICKS_PER_MINUTE));
    int game = game_named("sand-wizard");
    while (records_replay(&rig->cabinet, game, &(Cues){0}))
        continue;
    assert_int_equal(game_hash(&rig->cabinet.demos.replays[game].game, 0),
                     game_hash(&rig->cabinet.visit.game, 0));
    free(rig);
}

static void a_player_on_the_second_side_keeps_their_score_when_challenged(void **state)
{
    Settings settings = visits_only("sandtris-versus");
    settings.coins.free_play = true;
    Rig *rig = rig_new(&settings);
    const Game *game = &rig->cabinet.visit.game;
    rig_press(rig, CONTROL_P2_A);
    Autoplayer player = {0};
    while (!game_status(game).score) {
        autoplay_tick(&rig->cabinet, &player, 1, &rig->panel);
        rig_wait(rig, 1);
    }
    uint32_t score = game_status(game).score;
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(game_status(game).players, 2);
    assert_int_equal(game_status(game).scorer, 1);
    assert_int_equal(game_status(game).score, score);

    assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, 20 * TICKS_PER_MINUTE));
    while (records_replay(&rig->cabinet, game->kind, &(Cues){0}))
        continue;
    assert_int_equal(game_hash(&rig->cabinet.demos.replays[game->kind].game, 0),
                     game_hash(game, 0));
    free(rig);
}

static void a_game_waits_for_the_screen_and_counts_down_again(void **state)
{
    Settings settings = visits_only("sandtris-speeding");
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_COIN1);
    visits_start(rig);
    rig_wait(rig, 20);
    rig->cabinet.facts.display.lit = false;
    rig_wait(rig, 10 * TICKS_PER_MINUTE);
    rig->cabinet.facts.display.lit = true;
    rig_wait(rig, TICKS_PER_SECOND);
    assert_int_equal(rig->cabinet.visit.played_ticks, 20);
    rig_wait(rig, TICKS_PER_SECOND);
    assert_true(rig->cabinet.visit.played_ticks > 20);
    free(rig);
}

static void a_short_tap_and_a_scaled_reversed_roll_reach_the_game(void **state)
{
    Settings settings = visits_only("sandtris-classic");
    settings.trackball.speed = 25;
    settings.trackball.reverse_x = true;
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_COIN1);
    visits_start(rig);
    panel_set(&rig->panel, CONTROL_P1_A, true);
    panel_set(&rig->panel, CONTROL_P1_A, false);
    panel_set(&rig->panel, CONTROL_P2_B, true);
    roll(rig, 8);
    PlayerInput inputs[MAX_PLAYERS];
    player_inputs_read(&rig->cabinet, inputs);
    assert_int_equal(inputs[0].pressed, BUTTON_A);
    assert_int_equal(inputs[0].held, BUTTON_A);
    assert_int_equal(inputs[0].roll_x, -2 * ROLL_PER_CELL);
    free(rig);
}

static void a_trackball_alone_spends_a_credit_and_chooses_a_game(void **state)
{
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    rig->cabinet.facts.controls = (ControlFacts){.device_count = 1, .kinds = {HAS_TRACKBALL}};
    rig_press(rig, CONTROL_COIN1);
    rig_press(rig, CONTROL_P1_A);
    roll(rig, -40);
    rig_press(rig, CONTROL_P1_A);
    assert_string_equal(cabinet_summary(&rig->cabinet).game, "sand-wizard");
    free(rig);
}

static void a_finger_alone_chooses_a_game(void **state)
{
    Rig *rig = rig_new(NULL);
    rig_tap(rig, (Point){190, 100});
    assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
    rig_tap(rig, (Point){240, 100});
    assert_string_equal(cabinet_summary(&rig->cabinet).game, "sandtris-versus");
    free(rig);
}

static void every_abandoned_game_returns_to_attract_mode(void **state)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        Settings settings = visits_only(games[game]->name);
        settings.coins.free_play = true;
        settings.cabinet.drop_timer = false;
        Rig *rig = rig_new(&settings);
        rig_press(rig, CONTROL_P1_B);
        assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
        assert_true(rig_wait_for(rig, SCREEN_ATTRACT, 15 * TICKS_PER_MINUTE));
        free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_keeps_the_best_ten_with_ties_below),
        cmocka_unit_test(a_score_is_saved_before_it_is_signed),
        cmocka_unit_test(initials_come_from_stick_and_ball_and_can_be_rubbed_out),
        cmocka_unit_test(initials_come_from_a_finger),
        cmocka_unit_test(initials_are_kept_on_time_out),
        cmocka_unit_test(initials_can_be_turned_off),
        cmocka_unit_test(the_record_run_replays_to_the_same_end),
        cmocka_unit_test(the_attract_loop_shows_the_record_run),
        cmocka_unit_test(a_record_run_from_other_rules_is_dropped_and_its_score_stays),
        cmocka_unit_test(a_record_run_goes_with_its_score),
        cmocka_unit_test(a_recording_holds_every_kind_of_input_and_a_join),
        cmocka_unit_test(a_player_on_the_second_side_keeps_their_score_when_challenged),
        cmocka_unit_test(a_game_waits_for_the_screen_and_counts_down_again),
        cmocka_unit_test(a_short_tap_and_a_scaled_reversed_roll_reach_the_game),
        cmocka_unit_test(a_trackball_alone_spends_a_credit_and_chooses_a_game),
        cmocka_unit_test(a_finger_alone_chooses_a_game),
        cmocka_unit_test(every_abandoned_game_returns_to_attract_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
