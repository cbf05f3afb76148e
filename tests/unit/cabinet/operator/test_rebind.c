/* The control set-up, worked through the whole cabinet with raw changes. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/operator/rebind.h"
#include "support/hand.h"
#include "support/unit.h"

constexpr int UNMAPPED = CONTROL_COUNT;
constexpr int BUTTON_A_STEP = 4;
constexpr int BALL_STEP = 7;
constexpr int TEST_STEP = REBIND_STEPS - 1;

static const Source ball_x = {SOURCE_ROLL, 0, 1, "usb-1.2"};
static const Source ball_minus_x = {SOURCE_ROLL, 0, -1, "usb-1.2"};
static const Source ball_minus_y = {SOURCE_ROLL, 1, -1, "usb-1.2"};

static const Rebind *set_up(Rig *rig)
{
    return PAGE_STATE(const Rebind, VIEW_OF(&rig->cabinet));
}

static void settle(Rig *rig)
{
    for (int i = 0; i < 3 * TICKS_PER_SECOND && !set_up(rig)->listening; i++)
        rig_wait(rig, 1);
}

/* `now_means` is what the present mapping takes it for. */
static void work(Rig *rig, Source source, int now_means)
{
    settle(rig);
    for (int down = 1; down >= 0; down--) {
        hand_raw(rig, source, down);
        if (now_means != UNMAPPED)
            panel_set(&rig->panel, now_means, down);
        rig_wait(rig, 5);
    }
}

static void roll(Rig *rig, Source way, Source drift)
{
    settle(rig);
    for (int i = 0; i < 20; i++) {
        hand_raw(rig, drift, 3);
        hand_raw(rig, way, 8);
        rig_wait(rig, 1);
    }
}

static void wait_for_step(Rig *rig, int step)
{
    for (int i = 0; i < 3 * TICKS_PER_MINUTE && set_up(rig)->step < step; i++)
        rig_wait(rig, 1);
    assert_int_equal(set_up(rig)->step, step);
}

static Hand hand_in_set_up(const Settings *config)
{
    Hand hand = hand_in_menu(METHOD_STICK, config);
    hand_choose(hand, "Settings/Controls/Set up the controls");
    return hand;
}

static void assert_source(const Source *actual, Source expected)
{
    assert_true(source_equal(actual, &expected));
}

static void an_unknown_panel_alone_gets_in_and_is_mapped(void **state)
{
    static const Source turned_stick[] = {{SOURCE_AXIS, 0, 1, "usb-1.4"},
                                          {SOURCE_AXIS, 0, -1, "usb-1.4"},
                                          {SOURCE_AXIS, 1, -1, "usb-1.4"},
                                          {SOURCE_AXIS, 1, 1, "usb-1.4"}};
    Rig *rig = rig_new(nullptr);
    rig->cabinet.saved.preferences.effective.trackball.reverse_x = true;
    hand_hold_unknown_keys(rig, 2 * ACCESS_HOLD_TICKS);
    assert_ptr_equal(MENU_TOP(VIEW_OF(&rig->cabinet))->page, &page_rebind);
    for (int i = 0; i < COUNT_OF(turned_stick); i++)
        work(rig, turned_stick[i], UNMAPPED);
    for (int code = 1; code <= 3; code++)
        work(rig, hand_unknown_key(code), UNMAPPED);
    roll(rig, ball_minus_y, ball_x);
    roll(rig, ball_x, ball_minus_y);
    while (set_up(rig)->step < REBIND_STEPS && rig->cabinet.tick < TICKS_PER_MINUTE)
        work(rig, hand_unknown_key(1), UNMAPPED);
    const Settings *saved = &rig->disk.preferences.effective;
    assert_int_equal(saved->bindings.controls[CONTROL_P1_UP].kind, SOURCE_NONE);

    work(rig, turned_stick[0], UNMAPPED);
    for (int i = 0; i < COUNT_OF(turned_stick); i++)
        assert_source(&saved->bindings.controls[CONTROL_P1_UP + i], turned_stick[i]);
    assert_source(&saved->bindings.controls[CONTROL_P1_B], hand_unknown_key(2));
    assert_source(&saved->bindings.controls[CONTROL_P1_START], hand_unknown_key(3));
    assert_source(&saved->bindings.roll_right[0], ball_minus_y);
    assert_source(&saved->bindings.roll_down[0], ball_x);
    assert_int_equal(saved->bindings.controls[CONTROL_P2_A].kind, SOURCE_NONE);
    assert_false(saved->trackball.reverse_x);

    rig_wait(rig, TICKS_PER_SECOND);
    hand_choose((Hand){rig, METHOD_STICK}, "Exit");
    assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
    free(rig);
}

static void what_a_miswired_panel_now_means_is_ignored(void **state)
{
    Hand hand = hand_in_set_up(nullptr);
    strcpy(hand.rig->cabinet.saved.lock.pin, "1234");
    for (int step = 0; step < REBIND_STEPS; step++) {
        if (rebind_step(step).part != REBIND_BALL)
            work(hand.rig, hand_unknown_key(step), step % CONTROL_COUNT);
        else if (set_up(hand.rig)->step == step)
            wait_for_step(hand.rig, step + 2);
    }
    work(hand.rig, hand_unknown_key(0), CONTROL_P1_B);
    const Source *bound = hand.rig->disk.preferences.effective.bindings.controls;
    for (int step = 0; step < REBIND_STEPS; step++) {
        if (rebind_step(step).part != REBIND_BALL)
            assert_source(&bound[rebind_step(step).control], hand_unknown_key(step));
    }
    assert_string_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->title, "Controls");

    rig_wait(hand.rig, TICKS_PER_SECOND);
    hand_choose(hand, "Forget the set-up/Yes, forget it");
    assert_int_equal(bound[CONTROL_P2_B].kind, SOURCE_NONE);
    free(hand.rig);
}

static void nothing_is_kept_without_proof(void **state)
{
    Hand hand = hand_in_set_up(nullptr);
    work(hand.rig, hand_unknown_key(1), UNMAPPED);
    wait_for_step(hand.rig, REBIND_STEPS);
    work(hand.rig, hand_unknown_key(2), UNMAPPED);
    rig_wait(hand.rig, REBIND_PROOF_TICKS);
    assert_string_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->title, "Controls");
    assert_int_equal(cabinet_settings(&hand.rig->cabinet)->bindings.controls[CONTROL_P1_UP].kind,
                     SOURCE_NONE);
    free(hand.rig);
}

static void one_control_cannot_have_two_jobs(void **state)
{
    Settings config = rig_coin_settings();
    config.bindings.controls[CONTROL_P2_A] = hand_unknown_key(1);
    config.bindings.controls[CONTROL_P2_B] = hand_unknown_key(2);
    Hand hand = hand_in_set_up(&config);
    work(hand.rig, hand_unknown_key(1), UNMAPPED);
    work(hand.rig, hand_unknown_key(1), UNMAPPED);
    assert_int_equal(set_up(hand.rig)->step, 1);
    wait_for_step(hand.rig, BALL_STEP);
    work(hand.rig, hand_unknown_key(5), UNMAPPED);
    roll(hand.rig, ball_x, ball_minus_y);
    roll(hand.rig, ball_minus_x, ball_minus_y);
    assert_int_equal(set_up(hand.rig)->step, BALL_STEP + 1);
    wait_for_step(hand.rig, REBIND_STEPS);
    work(hand.rig, hand_unknown_key(1), UNMAPPED);
    const Source *bound = cabinet_settings(&hand.rig->cabinet)->bindings.controls;
    assert_int_equal(bound[CONTROL_P2_A].kind, SOURCE_NONE);
    assert_source(&bound[CONTROL_P2_B], hand_unknown_key(2));
    free(hand.rig);
}

static void a_push_that_wobbles_answers_one_step(void **state)
{
    Hand hand = hand_in_set_up(nullptr);
    settle(hand.rig);
    for (int i = 0; i < 4; i++) {
        hand_raw(hand.rig, hand_unknown_key(1 + i % 2), i < 2);
        rig_wait(hand.rig, 20);
    }
    assert_int_equal(set_up(hand.rig)->step, 1);
    assert_source(&set_up(hand.rig)->learnt[0], hand_unknown_key(1));
    free(hand.rig);
}

static void giving_the_test_switch_away_needs_a_pin(void **state)
{
    Settings config = rig_coin_settings();
    Hand hand = hand_in_set_up(&config);
    const Source *bound = &cabinet_settings(&hand.rig->cabinet)->bindings.controls[CONTROL_P1_A];
    wait_for_step(hand.rig, BUTTON_A_STEP);
    work(hand.rig, hand_unknown_key(1), CONTROL_TEST);
    wait_for_step(hand.rig, REBIND_STEPS);
    work(hand.rig, hand_unknown_key(1), CONTROL_TEST);
    rig_wait(hand.rig, TICKS_PER_SECOND);
    assert_int_equal(bound->kind, SOURCE_NONE);
    assert_false(hand_finds(hand, "Go ahead with no PIN", nullptr));
    hand_choose(hand, "Set a PIN first");
    hand_type(hand, &pin_keypad, "12341234");
    assert_source(bound, hand_unknown_key(1));
    free(hand.rig);
}

static void a_latching_switch_can_be_flipped_to_be_learnt(void **state)
{
    Hand hand = hand_in_menu(METHOD_SERVICE, nullptr);
    hand_choose(hand, "Settings/Controls/Set up the controls");
    wait_for_step(hand.rig, TEST_STEP);
    for (int flip = 0; flip < 4; flip++) {
        settle(hand.rig);
        hand_raw(hand.rig, hand_unknown_key(1), flip % 2);
        panel_set(&hand.rig->panel, CONTROL_TEST, flip % 2);
        rig_wait(hand.rig, TICKS_PER_SECOND);
    }
    hand_choose(hand, "Go ahead with no PIN");
    assert_source(&hand.rig->disk.preferences.effective.bindings.controls[CONTROL_TEST],
                  hand_unknown_key(1));
    free(hand.rig);
}

static void test_and_service_skip_and_give_up_when_they_opened_it(void **state)
{
    Hand hand = hand_in_menu(METHOD_SWITCHES, nullptr);
    hand_choose(hand, "Settings/Controls/Set up the controls");
    work(hand.rig, hand_unknown_key(1), CONTROL_SERVICE);
    assert_int_equal(set_up(hand.rig)->step, BUTTON_A_STEP);
    work(hand.rig, hand_unknown_key(2), CONTROL_P1_B);
    assert_int_equal(rebind_proof_step(set_up(hand.rig)), BUTTON_A_STEP);
    work(hand.rig, hand_unknown_key(3), CONTROL_TEST);
    assert_string_equal(MENU_TOP(VIEW_OF(&hand.rig->cabinet))->title, "Controls");
    free(hand.rig);
}

static void a_tap_within_one_tick_does_not_deafen_the_next_step(void **state)
{
    Rig *rig = hand_in_set_up(nullptr).rig;
    settle(rig);
    for (int step = 0; step < 3; step++) {
        hand_raw(rig, hand_unknown_key(step), 1);
        hand_raw(rig, hand_unknown_key(step), 0);
        rig_wait(rig, TICKS_PER_SECOND / 2);
    }
    assert_int_equal(set_up(rig)->step, 3);
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_and_service_skip_and_give_up_when_they_opened_it),
        cmocka_unit_test(an_unknown_panel_alone_gets_in_and_is_mapped),
        cmocka_unit_test(what_a_miswired_panel_now_means_is_ignored),
        cmocka_unit_test(nothing_is_kept_without_proof),
        cmocka_unit_test(one_control_cannot_have_two_jobs),
        cmocka_unit_test(a_push_that_wobbles_answers_one_step),
        cmocka_unit_test(a_tap_within_one_tick_does_not_deafen_the_next_step),
        cmocka_unit_test(giving_the_test_switch_away_needs_a_pin),
        cmocka_unit_test(a_latching_switch_can_be_flipped_to_be_learnt),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
