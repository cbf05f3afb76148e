/* Who gets into the operator menu, and who does not. */
#include <stdlib.h>
#include <string.h>

#include "support/hand.h"
#include "support/unit.h"

static ScreenId hold_two(Rig *rig, int ticks)
{
    panel_set(&rig->panel, CONTROL_P1_A, true);
    rig_wait(rig, 4);
    panel_set(&rig->panel, CONTROL_P1_START, true);
    rig_wait(rig, ticks);
    panel_set(&rig->panel, CONTROL_P1_A, false);
    panel_set(&rig->panel, CONTROL_P1_START, false);
    rig_wait(rig, 1);
    return rig->cabinet.screen;
}

static bool shuts_out(Rig *rig)
{
    ScreenId screen = hold_two(rig, ACCESS_HOLD_TICKS + 10);
    return screen != SCREEN_OPERATOR && screen != SCREEN_PIN;
}

static bool is_unlocked(const Cabinet *cabinet)
{
    return access_menu_is_unlocked(&cabinet->operator_menu.access, &cabinet->saved,
                                   &cabinet->facts);
}

/* Time passes for the ways in, without the cost of the demos behind the title. */
static void wait_outside(Rig *rig, int ticks)
{
    Cabinet *cabinet = &rig->cabinet;
    PageContext context = {.view = VIEW_OF(cabinet),
                           .menu = &cabinet->operator_menu,
                           .saved = &cabinet->saved,
                           .requests = &cabinet->requests};
    for (int i = 0; i < ticks; i++)
        operator_watch_ways_in(&context);
}

static Rig *coin_cabinet_with_pin()
{
    Settings config = rig_coin_settings();
    Rig *rig = rig_new(&config);
    strcpy(rig->cabinet.saved.lock.pin, "2580");
    rig->disk = rig->cabinet.saved;
    return rig;
}

static void a_momentary_switch_opens_it_until_it_is_left_idle(void **state)
{
    Rig *rig = coin_cabinet_with_pin();
    rig_press(rig, CONTROL_TEST);
    assert_true(rig->disk.lock.test_switch_used);
    rig_wait(rig, MENU_IDLE_TICKS - 10);
    assert_int_equal(rig->cabinet.screen, SCREEN_OPERATOR);
    assert_int_equal(rig->cabinet.operator_menu.depth, 0);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, 10));
    free(rig);
}

static void a_latching_switch_holds_it_open_and_closes_it(void **state)
{
    Hand hand = hand_in_menu(METHOD_SERVICE, nullptr);
    hand_choose(hand, "Audits/Plays");
    rig_wait(hand.rig, 2 * MENU_IDLE_TICKS);
    assert_int_equal(hand.rig->cabinet.screen, SCREEN_OPERATOR);
    panel_set(&hand.rig->panel, CONTROL_TEST, false);
    assert_true(rig_wait_for(hand.rig, SCREEN_ATTRACT, 1));
    free(hand.rig);
}

static void a_switch_latched_at_start_up_opens_it_once(void **state)
{
    Hand hand = {rig_new(nullptr), METHOD_SERVICE};
    hand.rig->panel.held[CONTROL_TEST] = true;
    assert_true(rig_wait_for(hand.rig, SCREEN_OPERATOR, 1));
    hand_choose(hand, "Exit");
    assert_false(rig_wait_for(hand.rig, SCREEN_OPERATOR, 30));
    free(hand.rig);
}

static void two_buttons_take_five_seconds_even_though_they_start_a_game(void **state)
{
    Rig *rig = rig_new(nullptr);
    assert_int_equal(hold_two(rig, ACCESS_HOLD_TICKS - 1), SCREEN_PLAY);
    free(rig);
    rig = rig_new(nullptr);
    assert_int_equal(hold_two(rig, ACCESS_HOLD_TICKS), SCREEN_OPERATOR);
    assert_int_equal(rig->cabinet.operator_menu.depth, 0);
    free(rig);
}

static void a_corner_stands_in_for_two_buttons(void **state)
{
    static const Point places[] = {{190, 5}, {2, 3}, {380, 210}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Rig *rig = rig_new(nullptr);
        rig->panel.pointer =
            (Pointer){.at = places[i], .moved = true, .down = true, .touched = true};
        assert_int_equal(rig_wait_for(rig, SCREEN_OPERATOR, ACCESS_HOLD_TICKS), i > 0);
        free(rig);
    }
}

static void with_no_pin_there_are_thirty_seconds_of_picture_and_controls(void **state)
{
    Rig *rig = rig_new(nullptr);
    Facts *facts = &rig->cabinet.facts;
    facts->display.lit = false;
    wait_outside(rig, 2 * ACCESS_WINDOW_TICKS);
    facts->display.lit = true;
    facts->controls.device_count = 0;
    wait_outside(rig, 2 * ACCESS_WINDOW_TICKS);
    facts->controls.device_count = 1;
    wait_outside(rig, 30 * TICKS_PER_SECOND - 1);
    assert_true(is_unlocked(&rig->cabinet));
    wait_outside(rig, 1);
    assert_false(is_unlocked(&rig->cabinet));

    facts->display.lit = false;
    wait_outside(rig, 10);
    facts->display.lit = true;
    assert_true(shuts_out(rig));
    free(rig);
}

static void a_hold_that_begins_in_time_may_finish(void **state)
{
    Rig *rig = rig_new(nullptr);
    wait_outside(rig, ACCESS_WINDOW_TICKS - 10);
    assert_int_equal(hold_two(rig, ACCESS_HOLD_TICKS), SCREEN_OPERATOR);
    free(rig);
}

static void pulling_the_plug_opens_no_cabinet_that_has_coins_or_a_test_switch(void **state)
{
    Settings config = rig_coin_settings();
    Rig *rig = rig_new(&config);
    assert_true(shuts_out(rig));
    rig_cut_power(rig, nullptr);
    assert_true(shuts_out(rig));

    config.coins.free_play = true;
    rig_cut_power(rig, &config);
    assert_true(is_unlocked(&rig->cabinet));
    rig_press(rig, CONTROL_TEST);
    rig_cut_power(rig, &config);
    assert_false(is_unlocked(&rig->cabinet));
    assert_true(shuts_out(rig));
    free(rig);
}

static void two_buttons_held_in_a_game_do_not_end_it(void **state)
{
    Rig *rig = coin_cabinet_with_pin();
    rig_press(rig, CONTROL_COIN1);
    rig_press(rig, CONTROL_P1_START);
    rig_wait(rig, TICKS_PER_SECOND);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(hold_two(rig, ACCESS_HOLD_TICKS + 10), SCREEN_PLAY);
    hand_hold_unknown_keys(rig, ACCESS_HOLD_TICKS + 10);
    assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
    free(rig);
}

static void the_pin_is_entered_by_any_control(void **state)
{
    static const InputMethod all[] = {METHOD_STICK, METHOD_BALL, METHOD_FINGER, METHOD_ANY_BUTTON};
    for (int i = 0; i < COUNT_OF(all); i++) {
        Hand hand = {coin_cabinet_with_pin(), all[i]};
        bool unknown = hand.method == METHOD_ANY_BUTTON;
        hand_hold_unknown_keys(hand.rig, ACCESS_HOLD_TICKS * (unknown ? 2 : 1));
        assert_string_equal(cabinet_summary(&hand.rig->cabinet).screen, "attract");
        hand_type(hand, &pin_keypad, "259");
        hand_press_key(hand, &pin_keypad, "Erase");
        hand_type(hand, &pin_keypad, "80");
        assert_int_equal(hand.rig->cabinet.screen, SCREEN_OPERATOR);
        assert_ptr_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->page,
                         unknown ? &page_rebind : &page_main);
        free(hand.rig);
    }
}

static void the_pin_screen_times_out_even_with_a_switch_stuck(void **state)
{
    Rig *rig = coin_cabinet_with_pin();
    assert_int_equal(hold_two(rig, ACCESS_HOLD_TICKS), SCREEN_PIN);
    panel_set(&rig->panel, CONTROL_P1_DOWN, true);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, PIN_IDLE_TICKS + 5));
    free(rig);
}

static void wrong_guesses_double_the_wait_and_outlive_the_plug(void **state)
{
    Hand hand = {coin_cabinet_with_pin(), METHOD_FINGER};
    Cabinet *cabinet = &hand.rig->cabinet;
    Settings config = rig_coin_settings();
    hold_two(hand.rig, ACCESS_HOLD_TICKS);
    for (int guess = 1; guess <= 12; guess++) {
        hand_type(hand, &pin_keypad, "0000");
        int wait = access_wait_ticks(&cabinet->operator_menu.access, &cabinet->saved.lock);
        assert_in_range(min_int(1 << guess, 600) * TICKS_PER_SECOND - wait, 0, 6);
        wait_outside(hand.rig, wait);
    }
    rig_cut_power(hand.rig, &config);
    hold_two(hand.rig, ACCESS_HOLD_TICKS);
    hand_type(hand, &pin_keypad, "2580");
    assert_int_equal(cabinet->screen, SCREEN_PIN);
    wait_outside(hand.rig, 10 * TICKS_PER_MINUTE);
    hand_type(hand, &pin_keypad, "2580");
    assert_int_equal(cabinet->screen, SCREEN_OPERATOR);
    assert_int_equal(hand.rig->disk.lock.wrong_guesses, 0);
    free(hand.rig);
}

static void the_config_file_turns_the_hold_off_or_clears_the_pin(void **state)
{
    Rig *rig = coin_cabinet_with_pin();
    Settings config = rig_coin_settings();
    config.operator.hold_to_enter = false;
    cabinet_reload(&rig->cabinet, &config);
    assert_true(shuts_out(rig));

    config.operator.hold_to_enter = config.operator.clear_pin = true;
    cabinet_reload(&rig->cabinet, &config);
    assert_true(shuts_out(rig));
    assert_string_equal(rig->disk.lock.pin, "");
    rig_press(rig, CONTROL_TEST);
    Hand hand = {rig, METHOD_SWITCHES};
    hand_choose(hand, "PIN");
    assert_false(hand_finds(hand, "Set a PIN", nullptr));
    free(rig);
}

static void a_pin_is_offered_before_coins_shut_the_way_in(void **state)
{
    Hand hand = {rig_new(nullptr), METHOD_FINGER};
    const Saved *disk = &hand.rig->disk;
    hold_two(hand.rig, ACCESS_HOLD_TICKS);
    hand_choose(hand, "Settings/Pricing/Free play/Cancel the change/Free play/Set a PIN first");
    hand_type(hand, &pin_keypad, "11112222");
    assert_true(disk->preferences.effective.coins.free_play);
    assert_string_equal(disk->lock.pin, "");
    hand_type(hand, &pin_keypad, "90109010");
    assert_false(disk->preferences.effective.coins.free_play);
    assert_string_equal(disk->lock.pin, "9010");

    hand_choose(hand, "Free play/Back/Back/PIN/Remove the PIN/Yes, remove the PIN");
    assert_string_equal(disk->lock.pin, "");
    hand_choose(hand, "Back/Settings/Pricing/Free play/Go ahead with no PIN");
    assert_false(disk->preferences.effective.coins.free_play);
    free(hand.rig);
}

static void a_pin_is_offered_before_a_reset_brings_coins_back(void **state)
{
    Settings config = rig_coin_settings();
    Hand hand = {rig_new(&config), METHOD_STICK};
    hand.rig->cabinet.saved.preferences.effective.coins.free_play = true;
    hold_two(hand.rig, ACCESS_HOLD_TICKS);
    hand_choose(hand, "Resets/Settings/Yes, reset settings");
    config.audio.volume = 33;
    cabinet_reload(&hand.rig->cabinet, &config);
    hand_choose(hand, "Go ahead with no PIN");
    assert_false(cabinet_settings(&hand.rig->cabinet)->coins.free_play);
    assert_int_equal(cabinet_settings(&hand.rig->cabinet)->audio.volume, 33);
    free(hand.rig);
}

/* Anything that a player can do: every control but the test switch, raw changes and touch. */
static void meddle(Rig *rig, Rng *rng)
{
    Panel *panel = &rig->panel;
    int control = rng_below(rng, CONTROL_COUNT);
    bool down = rng_bit(rng);
    Source source = hand_unknown_key(rng_below(rng, 5));
    int what = rng_below(rng, 8);
    if (what < 4 && control != CONTROL_TEST)
        panel_set(panel, control, down && !panel->held[control]);
    if (what >= 3 && what < 6)
        hand_raw(rig, source, down);
    if (what == 6) {
        panel->roll[down].x = rng_between(rng, -90, 90);
        panel->roll[down].y = rng_between(rng, -90, 90);
        hand_raw(rig, (Source){SOURCE_ROLL, down, 1, "ball"}, 90);
    }
    if (what == 7) {
        panel->pointer = (Pointer){.moved = true, .down = down, .touched = true};
        panel->pointer.at.x = rng_below(rng, 384);
        panel->pointer.at.y = rng_below(rng, 216);
    }
}

static void no_player_reaches_the_menu_of_a_coin_cabinet(void **state)
{
    Settings config = rig_coin_settings();
    config.cabinet.games = game_set_of(0);
    config.coins.pulses_per_credit = 30;
    int guesses = 0;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Rng rng = {seed};
        Rig *rig = rig_new(&config);
        if (seed > 1)
            strcpy(rig->cabinet.saved.lock.pin, "2580");
        for (int step = 0; step < 1500; step++) {
            meddle(rig, &rng);
            bool pauses = rng_below(&rng, 200) == 0;
            assert_false(rig_wait_for(rig, SCREEN_OPERATOR, pauses ? ACCESS_HOLD_TICKS + 9 : 2));
            if (step == 700) {
                rig_cut_power(rig, &config);
                hand_hold_unknown_keys(rig, ACCESS_HOLD_TICKS);
                assert_int_equal(rig->cabinet.screen, seed > 1 ? SCREEN_PIN : SCREEN_ATTRACT);
            }
        }
        guesses += rig->cabinet.saved.lock.wrong_guesses;
        free(rig);
    }
    assert_true(guesses > 0);
}

static void check_in_range(const Settings *settings, const Setting *setting)
{
    if (setting->type == SETTING_NUMBER) {
        assert_in_range(setting_int(settings, setting) - setting->min, 0,
                        setting->max - setting->min);
        assert_int_equal(setting_int(settings, setting) % max_int(1, setting->step), 0);
    } else if (setting->type == SETTING_CHOICE) {
        assert_in_range(setting_int(settings, setting), 0, setting_max(setting));
    }
}

static void meddling_inside_the_menu_leaves_every_setting_valid(void **state)
{
    Rng rng = {7};
    Rig *rig = rig_new(nullptr);
    score_table_insert(&rig->cabinet.saved.scores.tables[0][0][0], &scoring_points, 10);
    for (int step = 0; step < 30000; step++) {
        if (rig->cabinet.screen != SCREEN_OPERATOR)
            rig_press(rig, CONTROL_TEST);
        meddle(rig, &rng);
        rig_wait(rig, 1);
        if (step % 1000 == 0)
            rig_draw(rig);
        for (int i = 0; i < setting_count() && rig->cabinet.requests.settings_changed; i++)
            check_in_range(cabinet_settings(&rig->cabinet), setting_at(i));
        assert_int_not_equal(cabinet_settings(&rig->cabinet)->cabinet.games, 0);
    }
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_momentary_switch_opens_it_until_it_is_left_idle),
        cmocka_unit_test(a_latching_switch_holds_it_open_and_closes_it),
        cmocka_unit_test(a_switch_latched_at_start_up_opens_it_once),
        cmocka_unit_test(two_buttons_take_five_seconds_even_though_they_start_a_game),
        cmocka_unit_test(a_corner_stands_in_for_two_buttons),
        cmocka_unit_test(with_no_pin_there_are_thirty_seconds_of_picture_and_controls),
        cmocka_unit_test(a_hold_that_begins_in_time_may_finish),
        cmocka_unit_test(pulling_the_plug_opens_no_cabinet_that_has_coins_or_a_test_switch),
        cmocka_unit_test(two_buttons_held_in_a_game_do_not_end_it),
        cmocka_unit_test(the_pin_is_entered_by_any_control),
        cmocka_unit_test(the_pin_screen_times_out_even_with_a_switch_stuck),
        cmocka_unit_test(wrong_guesses_double_the_wait_and_outlive_the_plug),
        cmocka_unit_test(the_config_file_turns_the_hold_off_or_clears_the_pin),
        cmocka_unit_test(a_pin_is_offered_before_coins_shut_the_way_in),
        cmocka_unit_test(a_pin_is_offered_before_a_reset_brings_coins_back),
        cmocka_unit_test(no_player_reaches_the_menu_of_a_coin_cabinet),
        cmocka_unit_test(meddling_inside_the_menu_leaves_every_setting_valid),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
