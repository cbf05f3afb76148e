/* The menu's side of the coin door: learning the chutes, other test keys, and ignored devices. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/operator/pages/learn_chutes.h"
#include "support/hand.h"
#include "support/unit.h"

static const DeviceModel encoder = {3, 0xd209, 0x0410};
static const DeviceModel reader = {3, 0xffff, 0x0035};

constexpr int KEY_5 = 6;
constexpr int KEY_6 = 7;

static Hand hand_with_devices(InputMethod method)
{
    Hand hand = hand_in_menu(method, nullptr);
    hand.rig->cabinet.facts.controls.attached =
        (AttachedDevices){{{encoder, "Encoder", true}, {reader, "Card reader", true}}, 2, true};
    return hand;
}

/* Closes and opens an input of the encoder. A coin counts as it opens, as a real one does. */
static void pulse(Rig *rig, int code, Control control)
{
    for (int down = 1; down >= 0; down--) {
        rig->panel.raw[rig->panel.raw_count++] =
            (RawChange){hand_unknown_key(code), down, encoder, control >= DOOR_CONTROL_COUNT};
        rig->panel.presses[control] += control < DOOR_CONTROL_COUNT ? !down : down;
        rig_wait(rig, 4);
    }
}

static const char *title(Hand hand)
{
    return MENU_TOP(VIEW_OF(&hand.rig->cabinet))->title;
}

static void charging_learns_a_coin_in_each_chute(void **state)
{
    for (InputMethod method = 0; method < METHOD_ANY_BUTTON; method++) {
        Hand hand = hand_with_devices(method);
        hand_choose(hand, "Settings/Pricing/Free play");
        assert_string_equal(title(hand), "Learn the chutes");
        for (int i = 0; i < 5; i++)
            pulse(hand.rig, KEY_5, CONTROL_COIN1);
        pulse(hand.rig, KEY_6, CONTROL_COIN2);
        assert_string_equal(title(hand), "Pricing");
        const CoinChute *chutes = hand.rig->disk.coin_door.chutes;
        assert_int_equal(chutes[0].source.code, KEY_5);
        assert_int_equal(chutes[1].source.code, KEY_6);
        assert_true(device_model_equal(chutes[1].model, encoder));
        assert_int_equal(hand.rig->disk.audits.lifetime[AUDIT_COINS_1], 5);
        free(hand.rig);
    }
}

static void one_chute_is_enough_and_none_still_charges(void **state)
{
    for (int coins = 0; coins <= 2; coins++) {
        Hand hand = hand_with_devices(METHOD_STICK);
        hand_choose(hand, "Settings/Pricing/Free play");
        for (int i = 0; i < coins; i++) {
            pulse(hand.rig, KEY_5, CONTROL_COIN1);
            rig_wait(hand.rig, 2 * TICKS_PER_SECOND);
        }
        rig_wait(hand.rig, coins < 2 ? LEARN_CHUTES_WAIT_TICKS : 0);
        assert_string_equal(title(hand), "Pricing");
        const Saved *disk = &hand.rig->disk;
        assert_false(disk->preferences.effective.coins.free_play);
        assert_int_equal(coin_door_has_chutes(&disk->coin_door), coins > 0);
        assert_int_equal(disk->coin_door.chutes[1].source.kind, SOURCE_NONE);
        assert_true(coin_door_has_model(&disk->coin_door, encoder));
        free(hand.rig);
    }
}

static void an_input_that_the_panel_can_send_is_no_chute(void **state)
{
    Hand hand = hand_with_devices(METHOD_STICK);
    const Cabinet *cabinet = &hand.rig->cabinet;
    hand.rig->cabinet.facts.controls.has_coin_shortcut = true;
    hand_choose(hand, "Settings/Pricing/Free play");
    assert_string_equal(title(hand), "Check the panel");
    pulse(hand.rig, KEY_5, CONTROL_COIN1);
    rig_wait(hand.rig, TICKS_PER_SECOND);
    assert_int_equal(cabinet->saved.audits.lifetime[AUDIT_COINS_1], 0);
    assert_int_equal(page_system_problem_count(VIEW_OF(cabinet)), 1);

    pulse(hand.rig, KEY_5, CONTROL_COIN1);
    assert_non_null(strstr(cabinet->operator_menu.notice, "Wire the acceptor to Coin 2"));
    pulse(hand.rig, 29, CONTROL_P1_A);
    assert_non_null(strstr(cabinet->operator_menu.notice, "Players can press"));
    pulse(hand.rig, KEY_6, CONTROL_COIN2);
    rig_press(hand.rig, CONTROL_P1_B);
    assert_int_equal(page_system_problem_count(VIEW_OF(cabinet)), 0);
    assert_int_equal(hand.rig->disk.coin_door.chutes[0].source.code, KEY_6);
    assert_int_equal(hand.rig->disk.coin_door.chutes[1].source.kind, SOURCE_NONE);
    free(hand.rig);
}

static void with_the_shortcut_off_the_first_coin_input_is_accepted(void **state)
{
    Hand hand = hand_with_devices(METHOD_STICK);
    hand.rig->cabinet.facts.controls.has_coin_shortcut = true;
    hand_choose(hand, "Settings/Pricing/Free play");
    panel_set(&hand.rig->panel, CONTROL_P1_START, true);
    rig_press(hand.rig, CONTROL_P1_A);
    panel_set(&hand.rig->panel, CONTROL_P1_START, false);
    rig_wait(hand.rig, TICKS_PER_SECOND);
    pulse(hand.rig, KEY_5, CONTROL_COIN1);
    pulse(hand.rig, KEY_6, CONTROL_COIN2);
    assert_int_equal(hand.rig->disk.coin_door.chutes[0].source.code, KEY_5);
    free(hand.rig);
}

static void refused_coins_give_nothing_and_are_shown(void **state)
{
    Hand hand = hand_with_devices(METHOD_STICK);
    hand_choose(hand, "Tests/Switches");
    hand.rig->panel.refused[CONTROL_COIN1] = 2;
    hand.rig->panel.refused[CONTROL_COIN2] = hand.rig->panel.refused[CONTROL_SERVICE] = 1;
    rig_wait(hand.rig, 1);
    assert_int_equal(PAGE_STATE(const SwitchTest, VIEW_OF(&hand.rig->cabinet))->refused[0], 2);
    assert_int_equal(hand.rig->cabinet.saved.credits.whole, 0);
    hand_leave(hand);
    hand_choose(hand, "Back/Audits/Coins and credits");
    Row row;
    assert_true(hand_finds(hand, "Refused coins", &row));
    assert_string_equal(row.value, "3");
    free(hand.rig);
}

static ScreenId press_another_test_key(Rig *rig)
{
    rig->panel.refused[CONTROL_TEST] = 1;
    rig_wait(rig, 2);
    return rig->cabinet.screen;
}

static void another_test_key_needs_the_pin_and_ends_no_game(void **state)
{
    Settings config = rig_coin_settings();
    config.cabinet.games = game_set_of(0);
    Hand hand = {rig_new(&config), METHOD_STICK};
    assert_int_equal(press_another_test_key(hand.rig), SCREEN_ATTRACT);
    strcpy(hand.rig->cabinet.saved.lock.pin, "2580");
    assert_int_equal(press_another_test_key(hand.rig), SCREEN_PIN);
    hand_type(hand, &pin_keypad, "2580");
    hand_choose(hand, "Exit");
    rig_press(hand.rig, CONTROL_COIN1);
    rig_press(hand.rig, CONTROL_P1_START);
    assert_int_equal(press_another_test_key(hand.rig), SCREEN_PLAY);
    free(hand.rig);
}

static void a_cleared_pin_lets_any_keyboard_in_once(void **state)
{
    Settings config = rig_coin_settings();
    Hand hand = {rig_new(&config), METHOD_STICK};
    strcpy(hand.rig->cabinet.saved.lock.pin, "2580");
    config.operator.clear_pin = true;
    cabinet_reload(&hand.rig->cabinet, &config);
    assert_int_equal(press_another_test_key(hand.rig), SCREEN_OPERATOR);
    config.operator.clear_pin = false;
    rig_cut_power(hand.rig, &config);
    assert_int_equal(press_another_test_key(hand.rig), SCREEN_OPERATOR);
    rig_cut_power(hand.rig, &config);
    assert_int_equal(press_another_test_key(hand.rig), SCREEN_ATTRACT);
    free(hand.rig);
}

static bool ignores(Hand hand, DeviceModel model)
{
    return ignored_devices_find(&hand.rig->disk.preferences.effective.controls.ignore, model) >= 0;
}

static void a_device_stays_ignored_only_if_the_operator_can_say_so(void **state)
{
    Hand hand = hand_with_devices(METHOD_STICK);
    pulse(hand.rig, 99, CONTROL_P2_UP);
    hand_choose(hand, "Settings/Controls/Ignore a device/Encoder");
    assert_false(ignores(hand, encoder));
    hand_choose(hand, "Card reader");
    assert_true(ignores(hand, reader));
    rig_wait(hand.rig, 15 * TICKS_PER_SECOND);
    assert_false(ignores(hand, reader));
    hand_choose(hand,
                "Card reader/Keep ignoring it/Back/Back/Back/Resets/Settings/Yes, reset settings");
    assert_true(ignores(hand, reader));
    hand_choose(hand, "Back/Settings/Controls/Ignore a device/Card reader");
    assert_false(ignores(hand, reader));
    free(hand.rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(charging_learns_a_coin_in_each_chute),
        cmocka_unit_test(one_chute_is_enough_and_none_still_charges),
        cmocka_unit_test(an_input_that_the_panel_can_send_is_no_chute),
        cmocka_unit_test(with_the_shortcut_off_the_first_coin_input_is_accepted),
        cmocka_unit_test(refused_coins_give_nothing_and_are_shown),
        cmocka_unit_test(another_test_key_needs_the_pin_and_ends_no_game),
        cmocka_unit_test(a_cleared_pin_lets_any_keyboard_in_once),
        cmocka_unit_test(a_device_stays_ignored_only_if_the_operator_can_say_so),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
