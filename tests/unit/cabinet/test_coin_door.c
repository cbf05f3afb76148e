/* Which devices the cabinet notes as its coin door. test_coin_guard checks what they may send. */
#include "cabinet/coin_door.h"
#include "support/unit.h"

static const DeviceModel encoder = {3, 0xd209, 0x0420}, screen = {3, 0x0eef, 0x0001},
                         keyboard = {3, 0x046d, 0xc31c};

static AttachedDevices cabinet_devices()
{
    AttachedDevices attached = {.complete = true};
    attached_devices_add(&attached, encoder, "I-PAC", true);
    attached_devices_add(&attached, screen, "Touch", false);
    return attached;
}

static void the_first_start_on_coins_notes_the_devices_with_a_coin_input_for_good(void **state)
{
    CoinDoor door = {};
    AttachedDevices attached = cabinet_devices();
    assert_false(coin_door_note_models(&door, &attached, false, false));
    attached.complete = false;
    assert_false(coin_door_note_models(&door, &attached, true, false));
    attached.complete = true;
    assert_true(coin_door_note_models(&door, &attached, true, false));

    attached_devices_add(&attached, keyboard, "Keyboard", true);
    assert_false(coin_door_note_models(&door, &attached, true, true));
    assert_int_equal(door.model_count, 1);
    assert_true(coin_door_has_model(&door, encoder));
    assert_false(coin_door_has_model(&door, keyboard));
}

static void a_pin_notes_every_device_once_and_charging_notes_them_again(void **state)
{
    CoinDoor door = {};
    AttachedDevices attached = cabinet_devices();
    assert_true(coin_door_note_models(&door, &attached, false, true));
    assert_false(coin_door_note_models(&door, &attached, false, true));
    assert_true(coin_door_has_model(&door, screen));
    assert_true(coin_door_note_models(&door, &attached, true, true));
    assert_false(coin_door_has_model(&door, screen));
}

static void learning_either_chute_forgets_devices_with_no_coin_input(void **state)
{
    for (int chute = 0; chute < COIN_CHUTES; chute++) {
        CoinDoor door = {.models = {keyboard}, .model_count = 1};
        AttachedDevices attached = cabinet_devices();
        CoinChute chutes[COIN_CHUTES] = {};
        chutes[chute] = (CoinChute){{.kind = SOURCE_KEY, .code = 6}, encoder};
        assert_false(coin_door_has_chutes(&door));
        coin_door_learn(&door, chutes, &attached);
        assert_true(coin_door_has_chutes(&door));
        assert_int_equal(door.model_count, 1);
        assert_true(coin_door_has_model(&door, encoder));
        assert_false(coin_door_note_models(&door, &attached, true, false));
    }
}

/* The controls take new rules only if they differ, so a missed difference is a way in. */
static void a_change_to_any_part_of_the_rules_is_noticed(void **state)
{
    const CoinDoorRules rules = {.door = {.models = {encoder, screen}, .model_count = 2}};
    CoinDoorRules changed[] = {rules, rules, rules, rules, rules, rules, rules, rules};
    assert_true(coin_door_rules_equal(&rules, &changed[0]));
    changed[0].charging = true;
    changed[1].has_pin = true;
    changed[2].door.model_count = 1;
    changed[3].door.models[0] = keyboard;
    changed[4].door.models[1] = keyboard;
    changed[5].door.chutes[0].source.kind = SOURCE_KEY;
    changed[6].door.chutes[1].source.kind = SOURCE_KEY;
    changed[7].door.chutes[0].model = encoder;
    for (int i = 0; i < COUNT_OF(changed); i++)
        assert_false(coin_door_rules_equal(&changed[i], &rules));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_start_on_coins_notes_the_devices_with_a_coin_input_for_good),
        cmocka_unit_test(a_pin_notes_every_device_once_and_charging_notes_them_again),
        cmocka_unit_test(learning_either_chute_forgets_devices_with_no_coin_input),
        cmocka_unit_test(a_change_to_any_part_of_the_rules_is_noticed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
