/* Each described device by itself: what it is taken for, and what its events become. */
#include <string.h>

#include "base/rng.h"
#include "platform/controls/device_summary.h"
#include "support/unit.h"
#include "support/workbench.h"

static Decoder *plug(const char *label)
{
    return workbench_plug(label, 2).nodes[0];
}

static void every_specimen_plays_with_no_set_up(void **state)
{
    for (const Specimen *specimen = specimens; specimen->label; specimen++) {
        workbench_clear(state);
        Plug plugged = workbench_plug(specimen->label, 2);
        for (int i = 0; specimen->nodes[i].name; i++) {
            const SpecimenNode *node = &specimen->nodes[i];
            specimen_play(node, workbench_event, plugged.nodes[i]);
            assert_string_equal(workbench_lines(), specimen_expected(node));
            assert_int_equal(plugged.nodes[i]->profile.use == USE_LEFT_ALONE, node->left_alone);
        }
        assert_false(workbench_read().power_button);
    }
}

static int count_keys_for(const Decoder *device, Control control)
{
    int count = 0;
    for (Input input = 0; input < INPUT_COUNT; input++)
        count += device->keymap.of[input] == CONTROL_ACTION(control);
    return count;
}

static void every_stick_has_action_buttons_and_no_second_coin_or_start(void **state)
{
    for (const Specimen *specimen = specimens; specimen->label; specimen++) {
        workbench_clear(state);
        const Decoder *device = plug(specimen->label);
        if (!(device->profile.parts & PART_STICK))
            continue;
        assert_true(count_keys_for(device, CONTROL_P1_A) && count_keys_for(device, CONTROL_P1_B));
        assert_true(count_keys_for(device, CONTROL_COIN1) <= 1);
        assert_true(count_keys_for(device, CONTROL_P1_START) <= 1 ||
                    device->profile.parts & PART_BALL);
    }
}

static void look_alikes_tell_the_wizard_nothing(void **state)
{
    Plug pad = workbench_plug("dualshock", 2);
    workbench_send(pad.nodes[1], "ABS_X=500");
    workbench_send(pad.nodes[2], "BTN_LEFT=1 BTN_TOUCH=1 ABS_X=1900");
    workbench_send(plug("hdmi-cec"), "KEY_UP=1 REL_X=4");
    workbench_send(plug("touch-screen"), "KEY_F1=1");
    workbench_send(workbench_plug("i-pac", 3).nodes[2], "KEY_SLEEP=1");
    Panel panel = workbench_read().panel;
    assert_int_equal(panel.raw_count, 0);
    assert_false(panel.pointer.down);
}

static void assert_raw(const RawChange *change, SourceKind kind, int code, int sign, int value)
{
    assert_int_equal(change->source.kind, kind);
    assert_int_equal(change->source.code, code);
    assert_int_equal(change->source.sign, sign);
    assert_int_equal(change->value, value);
}

static void an_unknown_panel_reports_raw_changes(void **state)
{
    Decoder *box = plug("unknown-panel");
    workbench_send(box, "257,ABS_RX=1023,ABS_GAS=0,ABS_GAS=255,REL_WHEEL=-2,REL_WHEEL=-1");
    workbench_unplug((Plug){{box}});
    Panel panel = workbench_read().panel;
    assert_int_equal(panel.raw_count, 7);
    assert_raw(&panel.raw[0], SOURCE_KEY, 257, 0, 1);
    assert_raw(&panel.raw[1], SOURCE_KEY, 257, 0, 0);
    assert_raw(&panel.raw[2], SOURCE_AXIS, ABS_RX, 1, 1);
    assert_raw(&panel.raw[3], SOURCE_AXIS, ABS_GAS, -1, 1);
    assert_raw(&panel.raw[4], SOURCE_AXIS, ABS_GAS, -1, 0);
    assert_raw(&panel.raw[5], SOURCE_ROLL, REL_WHEEL, -1, 3);
    assert_raw(&panel.raw[6], SOURCE_AXIS, ABS_RX, 1, 0);
    assert_string_equal(panel.raw[0].source.device, "1209:0003/usb-3f980000.usb-1.2/input0");
}

static void a_trigger_and_an_unreported_axis_are_told_apart(void **state)
{
    workbench_send(plug("zero-delay"), "ABS_Z=128 ABS_RZ=127");
    assert_int_equal(workbench_read().panel.raw_count, 0);
    workbench_send(workbench_plug("xbox", 3).nodes[0], "ABS_Z=20,ABS_Z=128,ABS_Z=255,ABS_Z=0");
    Panel panel = workbench_read().panel;
    assert_int_equal(panel.raw_count, 2);
    assert_raw(&panel.raw[0], SOURCE_AXIS, ABS_Z, 1, 1);
    assert_raw(&panel.raw[1], SOURCE_AXIS, ABS_Z, 1, 0);
}

static void raw_changes_that_do_not_fit_come_next_time(void **state)
{
    workbench_send(plug("unknown-panel"), "256 257 258 259 260 261 262 263 264 265");
    assert_int_equal(workbench_read().panel.raw_count, MAX_RAW_CHANGES);
    Panel panel = workbench_read().panel;
    assert_int_equal(panel.raw_count, 20 - MAX_RAW_CHANGES);
    assert_raw(&panel.raw[panel.raw_count - 1], SOURCE_KEY, 265, 0, 0);
}

static void a_wavering_stick_is_one_push(void **state)
{
    Decoder *pad = plug("zero-delay");
    assert_string_equal(workbench_send(pad, "ABS_X=200,ABS_X=190,ABS_X=200,ABS_HAT0X=1"),
                        "p1-right down,");
    assert_string_equal(workbench_send(pad, "ABS_X=0 ABS_HAT0X=0"), "p1-left down,p1-right up,");
}

static void a_tap_between_two_reads_counts(void **state)
{
    Micros pressed_at = workbench.now;
    workbench_send(plug("keyboard"), "KEY_LEFTCTRL,KEY_LEFTCTRL,KEY_UP=1");
    ControlsReading reading = workbench_read();
    assert_int_equal(reading.panel.presses[CONTROL_P1_A], 2);
    assert_false(reading.panel.held[CONTROL_P1_A]);
    assert_int_equal(reading.first_event, pressed_at);
    reading = workbench_read();
    assert_true(reading.panel.held[CONTROL_P1_UP]);
    assert_int_equal(reading.panel.presses[CONTROL_P1_UP], 0);
    assert_int_equal(reading.first_event, 0);
}

/* The last edge comes up to 5 ms after the first. Returns the time taken. */
static Micros bounce(Decoder *device, int key, bool closing, Rng *rng, bool read_at_once)
{
    Micros start = workbench.now;
    for (int edges = 1 + 2 * rng_below(rng, 4); edges > 0; edges--) {
        input_mapper_event(&workbench.mapper, device,
                           (EvdevEvent){workbench.now, EV_KEY, key, edges % 2 == closing});
        workbench.now += rng_below(rng, 830);
        if (read_at_once)
            workbench_wait(0);
    }
    return workbench.now - start;
}

static void bouncing_pulses_count_exactly_however_late_they_are_read(void **state)
{
    static const int lengths_ms[] = {20, 50, 100};
    Decoder *keys = plug("keyboard");
    Rng rng = {5};
    for (int round = 0; round < 12; round++) {
        bool coin = round & 1, read_at_once = round & 2;
        for (int edge = 0; edge < 2 * 100; edge++) {
            Micros taken = bounce(keys, coin ? KEY_5 : KEY_Z, edge % 2 == 0, &rng, read_at_once);
            workbench.now += (edge % 2 ? 20 : lengths_ms[round % 3]) * MILLISECOND - taken;
        }
        workbench_wait(0);
        Panel panel = workbench_read().panel;
        assert_int_equal(panel.presses[coin ? CONTROL_COIN1 : CONTROL_P1_A], 100);
        assert_false(panel.held[CONTROL_COIN1] || panel.held[CONTROL_P1_A]);
    }
}

static void a_long_press_that_chatters_is_one_coin(void **state)
{
    Decoder *keys = plug("keyboard");
    workbench.report_time = 2 * MILLISECOND;
    assert_string_equal(workbench_send(keys, "KEY_5=1"), "");
    workbench_wait(SECOND);
    assert_string_equal(workbench_send(keys, "KEY_5=0,KEY_5=1,KEY_5=2,KEY_5=0"), "coin1 down,");
    assert_true(input_mapper_deadline(&workbench.mapper) < workbench.now + BOUNCE_TIME);
    workbench_wait(BOUNCE_TIME);
    assert_string_equal(workbench_lines(), "coin1 up,");
    assert_int_equal(workbench_read().panel.presses[CONTROL_COIN1], 1);
    assert_int_equal(input_mapper_deadline(&workbench.mapper), NO_DEADLINE);
}

static void a_players_release_is_not_delayed(void **state)
{
    Decoder *keys = plug("keyboard");
    workbench_send(keys, "KEY_LEFT=1");
    workbench.report_time = 0;
    assert_string_equal(workbench_send(keys, "KEY_LEFT=0"), "p1-left up,");
}

static void a_switch_closed_at_start_up_is_held_but_no_coin(void **state)
{
    Decoder *stuck = workbench_plug_also("keyboard", 2, KEY_5).nodes[0];
    assert_string_equal(workbench_send(stuck, "KEY_5=2"), "");
    Panel panel = workbench_read().panel;
    assert_true(panel.held[CONTROL_COIN1]);
    assert_int_equal(panel.presses[CONTROL_COIN1], 0);

    Decoder *pad = workbench_plug("zero-delay", 3).nodes[0];
    assert_string_equal(workbench_send(pad, "296"), "coin1 down,coin1 up,");
    assert_string_equal(workbench_send(stuck, "KEY_5=0"), "");
    assert_false(workbench_read().panel.held[CONTROL_COIN1]);
    assert_string_equal(workbench_send(stuck, "KEY_5"), "coin1 down,coin1 up,");
}

static void a_fast_trackball_loses_no_counts(void **state)
{
    Decoder *ball = plug("u-trak");
    workbench.report_time = MILLISECOND;
    Point total = {};
    for (int report = 1; report <= 1700; report++) {
        workbench_send(ball, "REL_X=3 REL_Y=-1");
        if (report % 17 == 0) {
            Panel panel = workbench_read().panel;
            total = (Point){total.x + panel.roll[0].x, total.y + panel.roll[0].y};
            assert_int_equal(panel.raw_count, 2);
        }
    }
    assert_int_equal(total.x, 5100);
    assert_int_equal(total.y, -1700);
    workbench_send(ball, "REL_X=2147483647,REL_X=2147483647 REL_Y=-2147483648");
    Point huge = workbench_read().panel.roll[0];
    assert_true(huge.x > 0 && huge.y < 0);
}

static void a_finger_is_scaled_and_a_quick_tap_kept(void **state)
{
    Decoder *screen = plug("resistive-screen");
    workbench_send(screen, "BTN_TOUCH=1 ABS_X=2050 ABS_Y=100,BTN_TOUCH=0 ABS_X=0");
    Pointer pointer = workbench_read().panel.pointer;
    assert_true(pointer.touched && pointer.moved && !pointer.down);
    assert_int_equal(pointer.at.x, (TOUCH_RANGE - 1) / 2);
    assert_int_equal(pointer.at.y, 0);

    workbench_send(screen, "BTN_TOUCH=1");
    workbench_read();
    workbench_send(screen, "ABS_Y=4000");
    pointer = workbench_read().panel.pointer;
    assert_true(!pointer.touched && pointer.moved && pointer.down);
    assert_int_equal(pointer.at.y, TOUCH_RANGE - 1);
    workbench_unplug((Plug){{screen}});
    assert_false(workbench_read().panel.pointer.down);
}

static void a_calibration_corrects_the_finger_but_not_its_raw_reading(void **state)
{
    workbench.mapper.settings.touch = (TouchCalibration){false, 1000, 0, 0, 500};
    input_mapper_configure(&workbench.mapper, &workbench.mapper.settings);
    assert_string_equal(workbench_send(plug("egalax"), "BTN_TOUCH=1 ABS_X=2047 ABS_Y=512"),
                        "touch 0 500,");
    workbench_read();
    assert_int_equal(workbench_read().panel.pointer.uncalibrated.x, TOUCH_RANGE - 1);
}

static void a_second_finger_does_not_move_the_first(void **state)
{
    Decoder *screen = plug("multi-touch-only");
    workbench_send(screen, "ABS_MT_TRACKING_ID=1 ABS_MT_POSITION_X=799 ABS_MT_POSITION_Y=0,"
                           "ABS_MT_SLOT=1 ABS_MT_TRACKING_ID=2 ABS_MT_POSITION_X=5,"
                           "ABS_MT_TRACKING_ID=-1");
    Pointer pointer = workbench_read().panel.pointer;
    assert_true(pointer.touched && pointer.down);
    assert_int_equal(pointer.at.x, TOUCH_RANGE - 1);
    workbench_send(screen, "ABS_MT_SLOT=0 ABS_MT_TRACKING_ID=-1");
    assert_false(workbench_read().panel.pointer.down);
}

static void a_light_guns_trigger_is_a_touch(void **state)
{
    workbench_send(plug("light-gun"), "ABS_X=720 ABS_Y=120,BTN_LEFT");
    Pointer pointer = workbench_read().panel.pointer;
    assert_true(pointer.touched);
    assert_int_equal(pointer.at.x, TOUCH_RANGE - 1);
}

static void only_a_built_in_power_key_powers_off(void **state)
{
    Plug i_pac = workbench_plug("i-pac", 2);
    workbench_send(i_pac.nodes[0], "KEY_POWER");
    workbench_send(i_pac.nodes[2], "KEY_POWER");
    assert_false(workbench_read().power_button);
    workbench_send(plug("picade"), "KEY_POWER,KEY_ESC");
    ControlsReading reading = workbench_read();
    assert_true(reading.power_button && reading.escape);
}

static void console_keys_are_noticed(void **state)
{
    Decoder *keys = plug("keyboard");
    workbench_send(keys, "KEY_LEFTCTRL=1,KEY_F3");
    assert_int_equal(workbench_read().console, 0);
    workbench_send(keys, "KEY_RIGHTALT=1,KEY_F12");
    assert_int_equal(workbench_read().console, 12);
    workbench_send(keys, "KEY_ESC=1");
    assert_false(workbench_read().escape);
    workbench_send(keys, "KEY_ESC=0");
    assert_true(workbench_read().escape);
}

static void ids_are_plain_short_and_distinct(void **state)
{
    char name[300];
    memset(name, '"', sizeof name - 1);
    name[sizeof name - 1] = '\0';
    NodeLabel label = {BUS_HOST, 1, 1, name, "a \\ b@\xc3\xa9\n", ""};
    Identity first = identity_of(&label);
    name[250] = 'x';
    Identity second = identity_of(&label), twin = second;
    for (int i = 0; i < MAX_INPUT_DEVICES - 1; i++)
        identity_next_twin(&twin);
    assert_string_not_equal(first.id, second.id);
    assert_string_equal(twin.id + strlen(second.id), "~64");
    assert_int_equal(strspn(second.id, "_-0123456789abcdef"), strlen(second.id));

    label = (NodeLabel){BUS_BLUETOOTH, 0x54c, 0x9cc, "Pad", "b8:27:eb:00:00:01", "a4:ae:12:0:0:7"};
    assert_string_equal(identity_of(&label).id, "054c:09cc/a4:ae:12:0:0:7");
    assert_string_not_equal(plug("picade")->profile.identity.id,
                            plug("power-button")->profile.identity.id);
}

static void each_says_what_it_is_for(void **state)
{
    assert_string_equal(device_summary_of(plug("xbox")).text,
                        "P1 stick, P1 buttons, P1 start, coin1");
    assert_string_equal(device_summary_of(plug("spinner")).text, "P1 spinner");
    assert_string_equal(device_summary_of(plug("touch-screen")).text, "touch screen");
    assert_string_equal(device_summary_of(plug("hdmi-cec")).text, "not used: a remote control");
    assert_non_null(strstr(device_summary_of(plug("unknown-panel")).text, "layout is not known"));
    plug("zero-delay");
    assert_non_null(strstr(device_summary_of(plug("odd-ranges")).text, "both players have one"));
}

int main()
{
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(every_specimen_plays_with_no_set_up),
        WORKBENCH_TEST(every_stick_has_action_buttons_and_no_second_coin_or_start),
        WORKBENCH_TEST(look_alikes_tell_the_wizard_nothing),
        WORKBENCH_TEST(an_unknown_panel_reports_raw_changes),
        WORKBENCH_TEST(a_trigger_and_an_unreported_axis_are_told_apart),
        WORKBENCH_TEST(raw_changes_that_do_not_fit_come_next_time),
        WORKBENCH_TEST(a_wavering_stick_is_one_push),
        WORKBENCH_TEST(a_tap_between_two_reads_counts),
        WORKBENCH_TEST(bouncing_pulses_count_exactly_however_late_they_are_read),
        WORKBENCH_TEST(a_long_press_that_chatters_is_one_coin),
        WORKBENCH_TEST(a_players_release_is_not_delayed),
        WORKBENCH_TEST(a_switch_closed_at_start_up_is_held_but_no_coin),
        WORKBENCH_TEST(a_fast_trackball_loses_no_counts),
        WORKBENCH_TEST(a_finger_is_scaled_and_a_quick_tap_kept),
        WORKBENCH_TEST(a_calibration_corrects_the_finger_but_not_its_raw_reading),
        WORKBENCH_TEST(a_second_finger_does_not_move_the_first),
        WORKBENCH_TEST(a_light_guns_trigger_is_a_touch),
        WORKBENCH_TEST(only_a_built_in_power_key_powers_off),
        WORKBENCH_TEST(console_keys_are_noticed),
        WORKBENCH_TEST(ids_are_plain_short_and_distinct),
        WORKBENCH_TEST(each_says_what_it_is_for),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
