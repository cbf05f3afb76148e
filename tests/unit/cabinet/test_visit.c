#include <stdlib.h>

#include "cabinet/player_input.h"
#include "support/unit.h"
#include "support/visits.h"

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
    assert_int_equal(rig->cabinet.visit.turn.played_ticks, 20);
    rig_wait(rig, TICKS_PER_SECOND);
    assert_true(rig->cabinet.visit.turn.played_ticks > 20);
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
    rig_roll(rig, 8);
    PlayerInput inputs[MAX_PLAYERS];
    player_inputs_read(&rig->cabinet.panel, &rig->cabinet.visit, settings.trackball.speed, (Size){},
                       inputs);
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
    rig_roll(rig, 40);
    rig_press(rig, CONTROL_P1_A);
    assert_string_equal(cabinet_summary(&rig->cabinet).game, "sand-wizard");
    free(rig);
}

static void every_game_that_is_paid_for_and_left_lasts_45_to_100_seconds(void **state)
{
    for (int game = 0; game < game_count; game++) {
        Rig *rig = visits_rig(games[game]->name, 1);
        setting_set_int(&rig->cabinet.saved.preferences.effective,
                        setting_named("cabinet.drop_timer"), false);
        rig_press(rig, CONTROL_P1_START);
        assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, 100 * TICKS_PER_SECOND));
        assert_true(rig->cabinet.visit.turn.played_ticks >= 45 * TICKS_PER_SECOND);
        assert_true(rig_wait_for(rig, SCREEN_ATTRACT, 15 * TICKS_PER_SECOND));
        free(rig);
    }
}

static void the_how_to_card_has_the_games_music(void **state)
{
    Rig *rig = visits_rig("sand-wizard", 1);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(rig->cabinet.visit.stage, STAGE_HOW_TO);
    assert_non_null(rig->cabinet.requests.mix.song);
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_waits_for_the_screen_and_counts_down_again),
        cmocka_unit_test(a_short_tap_and_a_scaled_reversed_roll_reach_the_game),
        cmocka_unit_test(a_trackball_alone_spends_a_credit_and_chooses_a_game),
        cmocka_unit_test(every_game_that_is_paid_for_and_left_lasts_45_to_100_seconds),
        cmocka_unit_test(the_how_to_card_has_the_games_music),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
