/* What counts as a coin: pulse lengths, static, both polarities, card readers and restarts. */
#include "support/unit.h"
#include "support/workbench.h"

static Decoder *plug_closed(bool closed)
{
    workbench.report_time = 0;
    return workbench_plug_also("i-pac", 2, closed ? KEY_5 : 0).nodes[0];
}

static void hold(Decoder *device, int key, bool closed, int ms)
{
    workbench_event(device, EV_KEY, key, closed);
    workbench_wait(ms * MILLISECOND);
}

static void pulse(Decoder *device, bool rests_closed, int count, int ms)
{
    for (int i = 0; i < count; i++) {
        hold(device, KEY_5, !rests_closed, ms);
        hold(device, KEY_5, rests_closed, 50);
    }
}

/* Gives the coins counted since the last call, once everything has come to rest. */
static int coins()
{
    workbench_wait(SECOND);
    return workbench_read().panel.presses[CONTROL_COIN1];
}

static void a_closure_below_the_floor_is_interference(void **state)
{
    static const struct {
        int floor_ms, closed_ms, coins;
    } cases[] = {{10, 0, 0},  {10, 6, 0},  {10, 9, 0},  {10, 10, 3},
                 {10, 20, 3}, {30, 20, 0}, {30, 50, 3}, {0, 1, 3}};
    Decoder *door = plug_closed(false);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        workbench.mapper.settings.coins.shortest_pulse_ms = cases[i].floor_ms;
        input_mapper_configure(&workbench.mapper, &workbench.mapper.settings);
        pulse(door, false, 3, cases[i].closed_ms);
        assert_int_equal(coins(), cases[i].coins);
    }
}

static void static_opens_no_menu_and_gives_no_service_credit(void **state)
{
    Decoder *door = plug_closed(false);
    workbench.report_time = 6 * MILLISECOND;
    assert_string_equal(workbench_send(door, "KEY_9,KEY_F2"), "");
}

static void a_short_pulse_that_breaks_in_the_middle_is_one_coin(void **state)
{
    Decoder *door = plug_closed(false);
    hold(door, KEY_5, true, 9);
    hold(door, KEY_5, false, 2);
    pulse(door, false, 1, 9);
    assert_int_equal(coins(), 1);
}

static void a_card_reader_gives_no_credit_and_no_start(void **state)
{
    static const int timings_ms[][2] = {{0, 4}, {2, 2}, {4, 4}, {5, 1}, {8, 8}};
    Decoder *reader = workbench_plug("card-reader", 2).nodes[0];
    for (int i = 0; i < COUNT_OF(timings_ms); i++)
        for (const char *digit = "5555699112"; *digit; digit++) {
            hold(reader, KEY_1 + *digit - '1', true, timings_ms[i][0]);
            hold(reader, KEY_1 + *digit - '1', false, timings_ms[i][1] + (digit[1] ? 0 : 1000));
        }
    assert_int_equal(coins(), 0);
    assert_string_equal(workbench_lines(), "");
}

static void a_normally_closed_acceptor_counts_right_however_its_rest_is_reported(void **state)
{
    static const int idle_ms[] = {100, 2000, 60000};
    for (int round = 0; round < 2 * COUNT_OF(idle_ms); round++) {
        workbench_clear(state);
        Decoder *door = plug_closed(round % 2);
        for (int pulses = 5; pulses > 0; pulses -= 2) {
            hold(door, KEY_5, true, idle_ms[round / 2]);
            pulse(door, true, pulses, 20 * pulses);
            assert_int_equal(coins(), pulses);
        }
        pulse(door, true, 1, 6);
        workbench_unplug((Plug){{door}});
        assert_int_equal(coins(), 0);
    }
}

static void a_stuck_switch_gives_nothing_even_when_it_comes_free(void **state)
{
    Decoder *door = plug_closed(true);
    assert_int_equal(coins(), 0);
    hold(door, KEY_5, false, 100);
    pulse(door, false, 1, 50);
    assert_int_equal(coins(), 1);

    hold(door, KEY_5, true, 60000);
    assert_int_equal(coins(), 0);
    hold(door, KEY_5, false, 0);
    assert_int_equal(coins(), 0);
    pulse(door, false, 1, 5000);
    assert_int_equal(coins(), 1);
}

/* The edges alternate, 50 ms apart, with a stale press of Start among them. */
static void catch_up(Decoder *device, bool first_closes, int edges)
{
    EvdevEvent events[16] = {{workbench.now, EV_KEY, KEY_1, 1}};
    for (int i = 0; i < edges; i++)
        events[i + 1] = (EvdevEvent){workbench.now += 50 * MILLISECOND, EV_KEY, KEY_5,
                                     (i % 2 == 0) == first_closes};
    decoder_catch_up(device, events, edges + 1, &workbench.mapper.state);
}

static void coins_that_queued_during_a_restart_count_once_each(void **state)
{
    static const struct {
        bool first_closes;
        int edges, coins;
    } cases[] = {{true, 6, 3}, {true, 5, 3}, {false, 5, 3}, {false, 4, 3}, {false, 1, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        workbench_clear(state);
        bool closed_now = cases[i].edges % 2 == cases[i].first_closes;
        Decoder *door = plug_closed(closed_now);
        catch_up(door, cases[i].first_closes, cases[i].edges);
        workbench_wait(20 * MILLISECOND);
        hold(door, KEY_5, false, 1000);
        Panel panel = workbench_read().panel;
        assert_int_equal(panel.presses[CONTROL_COIN1], cases[i].coins);
        assert_int_equal(panel.presses[CONTROL_P1_START], 0);
        assert_false(panel.held[CONTROL_COIN1]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(a_closure_below_the_floor_is_interference),
        WORKBENCH_TEST(static_opens_no_menu_and_gives_no_service_credit),
        WORKBENCH_TEST(a_short_pulse_that_breaks_in_the_middle_is_one_coin),
        WORKBENCH_TEST(a_card_reader_gives_no_credit_and_no_start),
        WORKBENCH_TEST(a_normally_closed_acceptor_counts_right_however_its_rest_is_reported),
        WORKBENCH_TEST(a_stuck_switch_gives_nothing_even_when_it_comes_free),
        WORKBENCH_TEST(coins_that_queued_during_a_restart_count_once_each),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
