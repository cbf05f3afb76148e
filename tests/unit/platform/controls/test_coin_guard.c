/* Which devices may give credits and open the menu, as a cabinet learns about its coin door. */
#include "support/unit.h"
#include "support/workbench.h"

#define FACTS workbench.mapper.facts
#define BINDING(control) (&workbench.mapper.settings.bindings.controls[control])

static CoinDoorRules rules;

/* Does what the cabinet and the frame loop do on each tick. */
static bool tick()
{
    bool noted = coin_door_note_models(&rules.door, &FACTS.attached, rules.charging, rules.has_pin);
    input_mapper_set_coin_door(&workbench.mapper, &rules);
    return noted;
}

static Decoder *plug(const char *label, int port)
{
    Decoder *device = workbench_plug(label, port).nodes[0];
    tick();
    return device;
}

static void finish_scan(bool boot_is_over)
{
    input_mapper_set_scan(&workbench.mapper,
                          &(ScanResult){.finished = true, .boot_is_over = boot_is_over});
    tick();
}

static Plug start_with(const char *label, bool charging, bool has_pin)
{
    rules = (CoinDoorRules){.charging = charging, .has_pin = has_pin};
    Plug door = workbench_plug(label, 1);
    finish_scan(true);
    return door;
}

/* Gives a letter for each of coin 1, coin 2, service and test: Y counted, r refused, - neither. */
static const char *outcome(Decoder *device, const char *events)
{
    static char letters[DOOR_CONTROL_COUNT + 1];
    workbench_send(device, events);
    Panel panel = workbench_read().panel;
    for (int i = 0; i < DOOR_CONTROL_COUNT; i++)
        letters[i] = panel.presses[i] ? 'Y' : panel.refused[i] ? 'r' : '-';
    return letters;
}

#define assert_keys(device, letters)                                                               \
    assert_string_equal(outcome(device, "KEY_5,KEY_6,KEY_9,KEY_F2"), letters)

static void learn(Decoder *device, const char *events)
{
    workbench_send(device, events);
    RawChange raw = workbench_read().panel.raw[0];
    assert_false(raw.is_players);
    coin_door_learn(&rules.door, (CoinChute[COIN_CHUTES]){{raw.source, raw.model}},
                    &FACTS.attached);
    tick();
}

static void free_play_with_no_pin_refuses_nothing(void **state)
{
    start_with("zero-delay", false, false);
    assert_keys(plug("keyboard", 2), "YYYY");
    assert_int_equal(rules.door.model_count, 0);
}

static void a_visitors_keyboard_or_pad_plays_but_gives_no_credit(void **state)
{
    Decoder *door = start_with("i-pac", true, false).nodes[0];
    Decoder *keyboard = plug("keyboard", 2), *pad = plug("xbox", 3);
    assert_keys(keyboard, "rrrr");
    assert_string_equal(outcome(pad, "314"), "r---");
    assert_string_equal(workbench_send(keyboard, "KEY_1"), "p1-start down,p1-start up,");
    assert_keys(door, "YYYY");
    assert_false(FACTS.coin_door_missing || tick());
}

static void a_replacement_counts_only_while_the_noted_models_are_away(void **state)
{
    plug("u-trak", 5);
    workbench_unplug(start_with("i-pac", true, false));
    Decoder *replacement = plug("j-pac", 1);
    assert_keys(replacement, "YYYY");
    assert_true(FACTS.coin_door_missing);
    assert_keys(plug("i-pac", 4), "YYYY");
    assert_keys(replacement, "rrrr");
}

static void an_encoder_that_is_slow_at_boot_is_still_noted(void **state)
{
    rules = (CoinDoorRules){.charging = true};
    plug("keyboard", 2);
    finish_scan(false);
    Decoder *door = plug("i-pac", 1);
    assert_int_equal(rules.door.model_count, 0);
    assert_keys(door, "YYYY");
    assert_true(tick());
    assert_int_equal(rules.door.model_count, 2);
}

static void a_keyboard_that_wins_the_race_at_boot_opens_no_menu(void **state)
{
    workbench_unplug(start_with("i-pac", true, false));
    finish_scan(false);
    assert_string_equal(outcome(plug("keyboard", 2), "KEY_9,KEY_F2"), "--rr");
}

static void a_cabinet_that_starts_with_no_coin_door_waits_for_one(void **state)
{
    start_with("touch-screen", true, false);
    assert_keys(plug("i-pac", 2), "YYYY");
    assert_keys(plug("keyboard", 3), "rrrr");
}

static void with_a_pin_only_the_coin_doors_test_switch_counts(void **state)
{
    Plug door = start_with("i-pac", false, true);
    Decoder *keyboard = plug("keyboard", 2);
    assert_keys(door.nodes[0], "YYYY");
    assert_keys(keyboard, "YYYr");
    workbench_unplug(door);
    assert_keys(keyboard, "YYYr");

    workbench_clear(state);
    start_with("touch-screen", false, true);
    assert_keys(plug("keyboard", 2), "YYYr");
}

static void once_a_chute_is_learned_nothing_else_is_a_coin(void **state)
{
    Decoder *keyboard = workbench_plug("keyboard", 2).nodes[0];
    Plug door = start_with("i-pac", true, false);
    learn(door.nodes[0], "KEY_6");
    assert_string_equal(outcome(door.nodes[0], "KEY_6"), "Y---");
    assert_string_equal(outcome(door.nodes[0], "KEY_5,KEY_9,KEY_F2"), "r-YY");
    assert_keys(keyboard, "rrrY");
    assert_keys(plug("j-pac", 3), "rrrr");
    assert_keys(plug("i-pac", 4), "rrrY");
    rules.has_pin = true;
    tick();
    assert_keys(keyboard, "rrrr");
}

static void a_learned_chute_follows_its_model_to_another_port(void **state)
{
    Plug door = start_with("zero-delay", true, false);
    learn(door.nodes[0], "299");
    workbench_unplug(door);
    Decoder *keyboard = plug("keyboard", 2);
    assert_keys(keyboard, "rrrY");
    assert_true(FACTS.coin_door_missing);
    assert_string_equal(outcome(plug("zero-delay", 3), "299"), "Y---");
    assert_keys(keyboard, "rrrr");
}

static void a_players_button_is_marked_as_no_chute(void **state)
{
    workbench_send(start_with("x-arcade", true, false).nodes[0], "KEY_5");
    assert_true(workbench_read().panel.raw[0].is_players);
}

static void bindings_win_but_mean_the_learned_door_if_they_can(void **state)
{
    Decoder *door = start_with("i-pac", true, true).nodes[0], *keyboard = plug("keyboard", 2);
    workbench_bind(BINDING(CONTROL_COIN1), "KEY_C", nullptr);
    workbench_bind(BINDING(CONTROL_TEST), "KEY_T", keyboard);
    assert_string_equal(outcome(keyboard, "KEY_C,KEY_T"), "Y--Y");
    learn(door, "KEY_C");
    assert_string_equal(outcome(keyboard, "KEY_C,KEY_T"), "r--Y");
    assert_string_equal(outcome(door, "KEY_C"), "Y---");
}

static void each_model_is_listed_once_in_a_steady_order(void **state)
{
    workbench_plug("i-pac", 1);
    workbench_plug("u-trak", 2);
    workbench_plug("zero-delay", 3);
    workbench_plug("hdmi-cec", 0);
    const AttachedDevice *devices = FACTS.attached.devices;
    assert_int_equal(FACTS.attached.count, 3);
    assert_int_equal(devices[0].model.vendor, 0x0079);
    assert_string_equal(devices[1].name, "Ultimarc I-PAC 2");
    assert_true(devices[1].has_door_inputs && !devices[2].has_door_inputs);
}

static void select_with_start_is_noticed_even_if_the_coin_is_refused(void **state)
{
    start_with("i-pac", true, false);
    Decoder *pad = plug("xbox", 2);
    workbench_send(pad, "314,315");
    assert_false(workbench_read().select_and_start);
    workbench_send(pad, "314=1,315");
    assert_true(workbench_read().select_and_start);
}

int main()
{
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(free_play_with_no_pin_refuses_nothing),
        WORKBENCH_TEST(a_visitors_keyboard_or_pad_plays_but_gives_no_credit),
        WORKBENCH_TEST(a_replacement_counts_only_while_the_noted_models_are_away),
        WORKBENCH_TEST(an_encoder_that_is_slow_at_boot_is_still_noted),
        WORKBENCH_TEST(a_keyboard_that_wins_the_race_at_boot_opens_no_menu),
        WORKBENCH_TEST(a_cabinet_that_starts_with_no_coin_door_waits_for_one),
        WORKBENCH_TEST(with_a_pin_only_the_coin_doors_test_switch_counts),
        WORKBENCH_TEST(once_a_chute_is_learned_nothing_else_is_a_coin),
        WORKBENCH_TEST(a_learned_chute_follows_its_model_to_another_port),
        WORKBENCH_TEST(a_players_button_is_marked_as_no_chute),
        WORKBENCH_TEST(bindings_win_but_mean_the_learned_door_if_they_can),
        WORKBENCH_TEST(each_model_is_listed_once_in_a_steady_order),
        WORKBENCH_TEST(select_with_start_is_noticed_even_if_the_coin_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
