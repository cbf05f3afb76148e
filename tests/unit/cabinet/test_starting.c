/* The ways into a game and out of one. */
#include <stdlib.h>

#include "cabinet/menu_canvas.h"
#include "cabinet/screens/play_overlay.h"
#include "cabinet/screens/select_layout.h"
#include "support/tiny_games.h"
#include "support/unit.h"
#include "support/visits.h"

TABLE_OF_GAMES(&tiny_duel, &tiny_team, &tiny_race);

static SelectLayout layout_of(const Rig *rig)
{
    return select_layout(menu_canvas_size(rig->cabinet.facts.display.shape), game_count);
}

static void any_action_button_starts_once_a_credit_waits(void **state)
{
    static const Control buttons[] = {CONTROL_P1_A, CONTROL_P1_B, CONTROL_P2_A, CONTROL_P2_B};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Settings settings = visits_only("tiny-duel");
        Rig *rig = rig_new(&settings);
        rig_press(rig, buttons[i]);
        assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
        rig_press(rig, CONTROL_COIN1);
        rig_press(rig, buttons[i]);
        assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
        assert_int_equal(rig->cabinet.visit.second_side, i >= 2);
        free(rig);
    }
}

static void second_start_pays_for_two_only_if_it_can_and_the_game_takes_two(void **state)
{
    static const struct {
        const char *game;
        int credits, players;
    } cases[] = {{"tiny-duel", 3, 2}, {"tiny-duel", 1, 1}, {"tiny-race", 3, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = visits_rig(cases[i].game, cases[i].credits);
        rig_press(rig, CONTROL_P2_START);
        assert_int_equal(rig->cabinet.visit.game.setup.players, cases[i].players);
        assert_int_equal(rig->disk.credits.whole, cases[i].credits - cases[i].players);
        free(rig);
    }
}

static void a_second_player_who_joins_before_play_begins_is_there_from_the_start(void **state)
{
    Rig *rig = visits_rig("tiny-duel", 3);
    rig_press(rig, CONTROL_P1_START);
    rig_press(rig, CONTROL_P2_START);
    rig_press(rig, CONTROL_P2_START);
    assert_int_equal(rig->cabinet.visit.game.setup.players, 2);
    assert_int_equal(rig->disk.credits.whole, 1);
    free(rig);
}

static void start_at_game_over_gives_control_again_within_two_seconds(void **state)
{
    Rig *rig = visits_rig("tiny-duel", 2);
    rig->cabinet.saved.preferences.effective.cabinet.initials = false;
    visits_play_tiny(rig, 1);
    uint64_t pressed_at = rig->cabinet.tick;
    visits_start(rig);
    assert_in_range(rig->cabinet.tick - pressed_at, 1, 2 * TICKS_PER_SECOND);
    assert_int_equal(rig->cabinet.visit.number, 2);
    rig_press(rig, CONTROL_P1_B);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(rig->cabinet.screen, SCREEN_SCORES);
    free(rig);
}

static void a_free_game_that_is_left_ends_within_forty_seconds_and_keeps_its_score(void **state)
{
    Rig *rig = visits_rig("tiny-duel", 0);
    visits_start(rig);
    visits_press_a(rig, 0, 2);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, 40 * TICKS_PER_SECOND));
    assert_int_equal(rig->disk.scores.tables[0][DIFFICULTY_NORMAL][0].entries[0].score, 235);
    assert_int_equal(rig->disk.audits.lifetime[AUDIT_ABANDONED_GAMES], 1);
    free(rig);
}

static void a_game_goes_on_for_a_player_who_answers_and_for_one_who_paid(void **state)
{
    for (int credits = 0; credits <= 1; credits++) {
        Rig *rig = visits_rig("tiny-duel", credits);
        visits_start(rig);
        rig_wait(rig, 28 * TICKS_PER_SECOND);
        if (!credits)
            rig_press(rig, CONTROL_P1_LEFT);
        rig_wait(rig, 30 * TICKS_PER_SECOND);
        assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
        free(rig);
    }
}

static void a_finger_chooses_goes_back_and_quits(void **state)
{
    Rig *rig = rig_new(nullptr);
    rig->cabinet.facts.controls.kinds[0] = HAS_TOUCH;
    rig_tap(rig, (Point){190, 100});
    assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
    rig_tap(rig, rect_centre(layout_of(rig).exit));
    assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
    rig_tap(rig, (Point){190, 100});
    rig_tap(rig, rect_centre(layout_of(rig).places[1]));
    assert_string_equal(cabinet_summary(&rig->cabinet).game, "tiny-team");
    visits_wait_for_control(rig);

    Point button = rect_centre(play_overlay_quit_button(cabinet_canvas_size(&rig->cabinet)));
    rig->panel.pointer = (Pointer){.at = {100, 100}, .down = true, .touched = true};
    rig_wait(rig, 1);
    rig->panel.pointer.at = button;
    rig_wait(rig, 2 * QUIT_HOLD_TICKS);
    assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
    rig->panel.pointer.touched = true;
    assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, QUIT_HOLD_TICKS));
    free(rig);
}

static void only_a_front_end_opens_on_game_select_and_gets_a_way_out(void **state)
{
    for (int launcher = 0; launcher <= 1; launcher++) {
        Rig *rig = rig_new(nullptr);
        rig->cabinet.facts.launcher = launcher;
        rig_wait(rig, 1);
        assert_int_equal(rig->cabinet.screen, launcher ? SCREEN_SELECT : SCREEN_ATTRACT);
        if (!launcher)
            rig_press(rig, CONTROL_P1_START);
        rig_press(rig, CONTROL_P1_LEFT);
        panel_set(&rig->panel, CONTROL_P1_A, true);
        rig_wait(rig, 1);
        assert_int_equal(rig->cabinet.requests.quit, launcher);
        free(rig);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_action_button_starts_once_a_credit_waits),
        cmocka_unit_test(second_start_pays_for_two_only_if_it_can_and_the_game_takes_two),
        cmocka_unit_test(a_second_player_who_joins_before_play_begins_is_there_from_the_start),
        cmocka_unit_test(start_at_game_over_gives_control_again_within_two_seconds),
        cmocka_unit_test(a_free_game_that_is_left_ends_within_forty_seconds_and_keeps_its_score),
        cmocka_unit_test(a_game_goes_on_for_a_player_who_answers_and_for_one_who_paid),
        cmocka_unit_test(a_finger_chooses_goes_back_and_quits),
        cmocka_unit_test(only_a_front_end_opens_on_game_select_and_gets_a_way_out),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
