#include <string.h>

#include "cli/script.h"
#include "support/scratch.h"
#include "support/unit.h"

static Script script;
static Faults faults;

static bool parse(const char *text)
{
    script_free(&script);
    faults = (Faults){.path = "f"};
    return script_parse(&script, text, strlen(text), (Size){640, 480}, &faults);
}

static void every_step_is_read(void **state)
{
    static const ScriptStep expected[] = {
        {STEP_WAIT, 2, .ticks = 60},
        {STEP_PRESS, 3, .control = CONTROL_COIN2},
        {STEP_DOWN, 4, .control = CONTROL_P2_B},
        {STEP_UP, 5, .control = CONTROL_TEST},
        {STEP_ROLL, 6, .point = {-3, 4}},
        {STEP_ROLL, 7, .point = {1, 0}, .player = 1},
        {STEP_TOUCH, 9, .point = {639, 479}},
        {STEP_LIFT, .line = 10},
        {STEP_AUTOPLAY, 11, .ticks = 9, .player = 1},
        {STEP_REPORT, .line = 12},
    };
    static const char *const texts[] = {
        "# clean\nwait 60\npress coin2\ndown p2-b\nup test\nroll -3 4\nroll 1 0 p2\n\n"
        "touch 639 479\nlift\nautoplay 9 p2\nreport\n",
        "\xef\xbb\xbf#as typed\r\nWait 60.0#x\r\n  PRESS\tCoin2 \r\ndown P2-B # x\r\nup test\r\n"
        "roll -3 +4 p1\r\nroll 1 0 P2\r\n \r\ntouch 639 479\rlift#x y\r\nautoplay 09 p2\r\nreport",
    };
    for (int text = 0; text < COUNT_OF(texts); text++) {
        assert_true(parse(texts[text]));
        assert_int_equal(script.count, COUNT_OF(expected));
        for (int i = 0; i < script.count; i++)
            assert_memory_equal(&script.steps[i], &expected[i],
                                offsetof(ScriptStep, player) + sizeof(int));
    }
}

static void the_clock_is_set_to_a_time_or_to_unknown(void **state)
{
    assert_true(parse("clock 2027-01-05 20:34 # x\nCLOCK 2027-1-5T20:34:07\nclock Unknown"));
    assert_true(script.steps[0].clock.known && !script.steps[2].clock.known);
    assert_int_equal(script.steps[0].clock.local_seconds, 1'799'181'240);
    assert_int_equal(script.steps[1].clock.local_seconds, 1'799'181'247);
}

static void a_shots_path_is_the_rest_of_its_line(void **state)
{
    assert_true(parse("shot a.png\r\nshot My Shots/#2 é.png  # note\nshot \"b #3.png\" # note"));
    assert_string_equal(script.steps[0].path, "a.png");
    assert_string_equal(script.steps[1].path, "My Shots/#2 é.png");
    assert_string_equal(script.steps[2].path, "b #3.png");
}

static void each_fault_has_its_line_its_cause_and_what_is_allowed(void **state)
{
    static const struct {
        const char *text, *fault;
    } faulty[] = {
        {"report\nwiat 5", "f:2: unknown step 'wiat'; did you mean wait?"},
        {"dance", "use wait, press, down, up, roll, touch, lift, autoplay, clock, shot or report"},
        {"clock 2027-02-30 10:00", "no such time as '2027-02-30 10:00'; the form is clock"},
        {"clock 2027-02-03 10:00 pm", "no such time as"},
        {"clock", "the time is missing"},
        {"press p1_start", "unknown control 'p1_start'; did you mean p1-start?"},
        {"press fire", "use coin1, coin2, service, test, or p1- or p2- with start"},
        {"press", "the control is missing; the form is press CONTROL"},
        {"wait", "a number is missing; the form is wait N"},
        {"wait -1", "wait cannot take '-1'; use a whole number from 0 to 1000000000"},
        {"wait 4294967297", "cannot take '4294967297'"},
        {"wait 99999999999999999999999", "cannot take"},
        {"wait 1.5", "cannot take '1.5'"},
        {"wait 1.000", "cannot take '1.000'"},
        {"wait 1,000", "cannot take '1,000'"},
        {"wait 1 000", "unexpected '000'"},
        {"wait 5s", "cannot take '5s'"},
        {"roll 1", "a number is missing; the form is roll DX DY [p2]"},
        {"roll 1 2 p3", "unknown player 'p3'"},
        {"touch 640 0", "use a whole number from 0 to 639"},
        {"shot # nothing", "the file is missing"},
        {"shot \"a.png", "the closing quote is missing"},
        {"shot \"a.png\" b", "unexpected 'b'"},
        {"report now", "unexpected 'now'; the form is report"},
        {"\xfe\xff\x41", "f:1: a zero byte or a broken character"},
    };
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        assert_false(parse(faulty[i].text));
        assert_contains(faults.items[0].text, faulty[i].fault);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_read),
        cmocka_unit_test(the_clock_is_set_to_a_time_or_to_unknown),
        cmocka_unit_test(a_shots_path_is_the_rest_of_its_line),
        cmocka_unit_test(each_fault_has_its_line_its_cause_and_what_is_allowed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
