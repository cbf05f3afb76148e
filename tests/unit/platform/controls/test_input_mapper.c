/* Several devices together: whose each one is, and what bindings make of them. */
#include "base/rng.h"
#include "support/unit.h"
#include "support/workbench.h"

#define BINDINGS workbench.mapper.settings.bindings
#define BINDING(control) (&BINDINGS.controls[control])
#define TAP(control) control " down," control " up,"
#define assert_gives(device, events, lines)                                                        \
    assert_string_equal(workbench_send(device, events), lines)

static Decoder *plug(const char *label, int port)
{
    return workbench_plug(label, port).nodes[0];
}

static void unplug(Decoder *device)
{
    workbench_unplug((Plug){{device}});
}

static void twins_go_in_port_order_whichever_comes_first(void **state)
{
    Decoder *later = plug("zero-delay", 10);
    assert_gives(later, "288=1", "p1-a down,");
    Decoder *earlier = plug("zero-delay", 9);
    assert_string_equal(workbench_lines(), "p1-a up,");
    assert_gives(later, "288=0,288", TAP("p2-a"));
    assert_gives(earlier, "288", TAP("p1-a"));
}

static void an_extra_device_displaces_nobody(void **state)
{
    unplug(plug("xbox", 1));
    Decoder *one = plug("zero-delay", 3), *two = plug("zero-delay", 4);
    assert_gives(plug("zero-delay", 2), "288", "");
    assert_gives(plug("xbox", 1), "304", "");
    assert_gives(one, "288", TAP("p1-a"));
    assert_gives(two, "288", TAP("p2-a"));
}

static void a_visitors_pad_is_player_2_on_any_port(void **state)
{
    Decoder *own = plug("zero-delay", 3);
    assert_gives(plug("xbox", 1), "304", TAP("p2-a"));
    assert_gives(own, "288", TAP("p1-a"));
}

static void at_boot_ports_decide_and_not_which_driver_wins(void **state)
{
    workbench.now = 5 * SECOND;
    Decoder *encoder = plug("zero-delay", 3), *pad = plug("xbox", 2);
    assert_gives(pad, "304", TAP("p1-a"));
    assert_gives(plug("odd-ranges", 1), "288", "");
    assert_gives(encoder, "288", TAP("p2-a"));
}

static void a_pad_left_plugged_in_does_not_split_a_pair(void **state)
{
    Decoder *pad = plug("xbox", 1);
    Decoder *two = workbench_plug_also("zero-delay", 3, 0).nodes[0];
    Decoder *one = workbench_plug_also("zero-delay", 2, 0).nodes[0];
    assert_gives(pad, "304", "");
    assert_gives(one, "288", TAP("p1-a"));
    assert_gives(two, "288", TAP("p2-a"));
}

static void a_hat_is_player_1_and_a_keyboard_takes_no_slot(void **state)
{
    plug("keyboard", 1);
    Decoder *pad = workbench_plug_also("xbox", 2, 0).nodes[0];
    assert_int_equal(pad->players.stick, 0);
    assert_gives(workbench_plug_also("picade", 0, 0).nodes[0], "KEY_Z", TAP("p1-a"));
    assert_gives(pad, "304", TAP("p2-a"));
}

static void an_unplugged_device_lets_go_and_comes_back_the_same(void **state)
{
    Decoder *one = plug("zero-delay", 2), *two = plug("zero-delay", 3);
    workbench_send(two, "ABS_X=255 288=1");
    unplug(two);
    assert_string_equal(workbench_lines(), "p2-a up,p2-right up,");
    unplug(one);
    two = plug("zero-delay", 3);
    assert_gives(two, "288", TAP("p2-a"));

    Decoder *stand_in = plug("zero-delay", 4);
    assert_gives(stand_in, "288", TAP("p1-a"));
    assert_gives(two, "288", TAP("p2-a"));
    assert_gives(plug("zero-delay", 2), "288", TAP("p1-a"));
    assert_gives(stand_in, "288", "");
}

static void a_pair_keeps_its_seats_through_any_plugging(void **state)
{
    static const char *const visitors[] = {"zero-delay", "xbox", "i-pac", "xin-mo", "dualshock"};
    Plug ports[14] = {[5] = workbench_plug("zero-delay", 5), [6] = workbench_plug("zero-delay", 6)};
    Rng rng = {9};
    for (int step = 0; step < 400; step++) {
        int port = rng_bit(&rng) ? rng_between(&rng, 5, 6) : rng_below(&rng, COUNT_OF(ports));
        int visitor = port == 5 || port == 6 ? 0 : rng_below(&rng, COUNT_OF(visitors));
        bool was_empty = !ports[port].nodes[0];
        workbench_unplug(ports[port]);
        ports[port] = was_empty ? workbench_plug(visitors[visitor], port) : (Plug){};
        for (int player = 0; player < MAX_PLAYERS; player++)
            if (ports[5 + player].nodes[0])
                assert_int_equal(ports[5 + player].nodes[0]->players.stick, player);
    }
}

static void balls_are_given_out_apart_from_sticks(void **state)
{
    plug("zero-delay", 1);
    assert_gives(plug("u-trak", 5), "REL_X=2,272", "roll 2 0," TAP("p1-a"));
    assert_gives(plug("x-arcade-ball", 4), "REL_X=2,273", "roll 2 0 p2," TAP("p2-b"));
    assert_int_equal(workbench_read().panel.roll[1].x, 2);
}

static void a_spinner_and_a_trackball_are_both_player_1s_until_there_are_two_of_a_kind(void **state)
{
    Decoder *spinner = plug("mouse-spinner", 1), *ball = plug("u-trak", 2);
    assert_gives(spinner, "REL_X=1", "roll 1 0,");
    assert_gives(ball, "REL_X=2", "roll 2 0,");
    assert_gives(plug("wheel-spinner", 3), "REL_WHEEL=3", "roll 3 0 p2,");
    assert_gives(plug("x-arcade-ball", 4), "REL_X=4", "roll 4 0 p2,");
}

static void a_lone_axis_that_is_bound_is_no_spinner(void **state)
{
    Decoder *pedal = plug("rotary-encoder", 0);
    workbench_bind(BINDING(CONTROL_P1_A), "ABS_X+", pedal);
    assert_gives(pedal, "ABS_X=24,ABS_X=12", TAP("p1-a"));
}

static void an_i_pacs_idle_nodes_make_way_for_real_ones(void **state)
{
    workbench_plug("i-pac", 1);
    assert_int_equal(workbench.mapper.facts.kinds[0], HAS_STICK);
    assert_true(workbench.mapper.facts.has_coin_shortcut);
    assert_gives(plug("u-trak", 2), "REL_X=1", "roll 1 0,");
    assert_gives(plug("xbox", 3), "304", TAP("p1-a"));
    assert_int_equal(workbench.mapper.facts.kinds[1], HAS_STICK);
}

static void what_is_left_plugged_in_at_boot_takes_no_players_slot(void **state)
{
    static const char *const strays[] = {"gaming-mouse", "button-box",        "light-gun",
                                         "dualsense",    "keyboard-with-pad", "infrared"};
    for (int i = 0; i < COUNT_OF(strays); i++) {
        workbench_clear(state);
        workbench.now = 5 * SECOND;
        plug(strays[i], 1);
        Decoder *stick = plug("zero-delay", 2), *ball = plug("u-trak", 3);
        assert_gives(stick, "288", TAP("p1-a"));
        assert_gives(ball, "REL_X=1", "roll 1 0,");
    }
}

static void facts_count_only_what_is_really_there(void **state)
{
    const ControlFacts *facts = &workbench.mapper.facts;
    plug("hdmi-cec", 0);
    assert_int_equal(facts->device_count, 0);
    Plug mouse = workbench_plug("gaming-mouse", 1);
    workbench_send(mouse.nodes[0], "REL_X=1");
    assert_int_equal(facts->kinds[0], HAS_TRACKBALL);
    workbench_send(mouse.nodes[1], "KEY_UP");
    assert_int_equal(facts->kinds[0], HAS_TRACKBALL | HAS_STICK);
    workbench_unplug(mouse);

    workbench_bind(BINDING(CONTROL_P1_LEFT), "KEY_J", nullptr);
    plug("touch-screen", 0);
    plug("unknown-panel", 2);
    assert_int_equal(facts->kinds[0], HAS_TOUCH);
    assert_int_equal(facts->device_count, 2);
    assert_false(facts->has_coin_shortcut);
}

static void a_binding_replaces_and_its_source_does_nothing_else(void **state)
{
    Decoder *keys = plug("keyboard", 1), *pad = plug("xbox", 2);
    workbench_bind(BINDING(CONTROL_P1_A), "KEY_5", nullptr);
    assert_gives(keys, "KEY_5,KEY_LEFTCTRL,KEY_LEFTALT", TAP("p1-a") TAP("p1-b"));
    assert_gives(pad, "304", TAP("p1-a"));
}

static void a_bound_coin_silences_the_others_while_its_device_is_there(void **state)
{
    Decoder *pad = plug("zero-delay", 1), *box = plug("unknown-panel", 2);
    workbench_bind(BINDING(CONTROL_COIN1), "BTN_0", box);
    assert_gives(pad, "296", "");
    assert_gives(box, "256", TAP("coin1"));
    unplug(box);
    assert_gives(pad, "296", TAP("coin1"));
    assert_gives(plug("unknown-panel", 2), "256", TAP("coin1"));
}

static void no_binding_takes_the_test_switch_away(void **state)
{
    Decoder *keys = plug("keyboard", 1), *box = plug("unknown-panel", 2);
    workbench_bind(BINDING(CONTROL_TEST), "BTN_1", box);
    workbench_bind(BINDING(CONTROL_P1_B), "KEY_J", keys);
    assert_gives(keys, "KEY_F2", TAP("test"));
    workbench_bind(BINDING(CONTROL_P1_A), "KEY_F2", keys);
    assert_gives(keys, "KEY_F2", TAP("p1-a"));
    unplug(box);
    assert_gives(keys, "KEY_F2", "test down,p1-a down,test up,p1-a up,");
}

static void a_turned_stick_is_four_bindings_in_either_mode(void **state)
{
    Decoder *one = plug("zero-delay", 1), *two = plug("zero-delay", 2);
    workbench_bind(BINDING(CONTROL_P2_UP), "ABS_X-", two);
    workbench_bind(BINDING(CONTROL_P2_DOWN), "ABS_X+", two);
    workbench_bind(BINDING(CONTROL_P2_LEFT), "ABS_Y+", two);
    workbench_bind(BINDING(CONTROL_P2_RIGHT), "ABS_Y-", two);
    assert_gives(two, "ABS_X=0,ABS_X=127,ABS_Y=255,ABS_Y=127", TAP("p2-up") TAP("p2-left"));
    assert_gives(two, "ABS_HAT0X=1,ABS_HAT0X=0,288", TAP("p2-down") TAP("p2-a"));
    assert_gives(one, "ABS_X=0,ABS_X=127", TAP("p1-left"));
}

static void a_binding_with_no_device_means_that_players_own(void **state)
{
    Decoder *one = plug("zero-delay", 1), *two = plug("zero-delay", 2);
    workbench_bind(BINDING(CONTROL_P1_START), "BTN_BASE6", nullptr);
    workbench_bind(BINDING(CONTROL_P2_START), "BTN_BASE6", nullptr);
    assert_gives(one, "299,297", TAP("p1-start"));
    assert_gives(two, "299,297", TAP("p2-start"));
}

static void a_turned_ball_is_two_bindings(void **state)
{
    Decoder *ball = plug("u-trak", 1);
    workbench_bind(&BINDINGS.roll_right[0], "REL_Y-", ball);
    assert_gives(ball, "REL_X=5 REL_Y=3", "roll -3 0,");
    workbench_bind(&BINDINGS.roll_down[0], "REL_X+", ball);
    assert_gives(ball, "REL_X=5 REL_Y=-3", "roll 3 5,");
    workbench_bind(BINDING(CONTROL_P1_B), "REL_WHEEL+", ball);
    assert_gives(ball, "REL_WHEEL=1,REL_WHEEL=-1", TAP("p1-b"));
}

static void binding_a_held_key_presses_nothing_and_sticks_nothing(void **state)
{
    Decoder *keys = plug("keyboard", 1);
    workbench_send(keys, "KEY_UP=1 KEY_Z=1");
    workbench_bind(BINDING(CONTROL_COIN1), "KEY_UP", keys);
    assert_string_equal(workbench_lines(), "p1-up up,");
    assert_gives(keys, "KEY_UP=0 KEY_Z=0", "p1-a up,");
}

int main()
{
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(twins_go_in_port_order_whichever_comes_first),
        WORKBENCH_TEST(an_extra_device_displaces_nobody),
        WORKBENCH_TEST(a_visitors_pad_is_player_2_on_any_port),
        WORKBENCH_TEST(at_boot_ports_decide_and_not_which_driver_wins),
        WORKBENCH_TEST(a_pad_left_plugged_in_does_not_split_a_pair),
        WORKBENCH_TEST(a_hat_is_player_1_and_a_keyboard_takes_no_slot),
        WORKBENCH_TEST(an_unplugged_device_lets_go_and_comes_back_the_same),
        WORKBENCH_TEST(a_pair_keeps_its_seats_through_any_plugging),
        WORKBENCH_TEST(balls_are_given_out_apart_from_sticks),
        WORKBENCH_TEST(a_spinner_and_a_trackball_are_both_player_1s_until_there_are_two_of_a_kind),
        WORKBENCH_TEST(a_lone_axis_that_is_bound_is_no_spinner),
        WORKBENCH_TEST(an_i_pacs_idle_nodes_make_way_for_real_ones),
        WORKBENCH_TEST(what_is_left_plugged_in_at_boot_takes_no_players_slot),
        WORKBENCH_TEST(facts_count_only_what_is_really_there),
        WORKBENCH_TEST(a_binding_replaces_and_its_source_does_nothing_else),
        WORKBENCH_TEST(a_bound_coin_silences_the_others_while_its_device_is_there),
        WORKBENCH_TEST(no_binding_takes_the_test_switch_away),
        WORKBENCH_TEST(a_turned_stick_is_four_bindings_in_either_mode),
        WORKBENCH_TEST(a_binding_with_no_device_means_that_players_own),
        WORKBENCH_TEST(a_turned_ball_is_two_bindings),
        WORKBENCH_TEST(binding_a_held_key_presses_nothing_and_sticks_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
