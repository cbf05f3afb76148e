/* The calendar, spans of the day, and what a closed or quiet cabinet does. */
#include <stdlib.h>
#include <time.h>

#include "support/rig.h"
#include "support/unit.h"

/* Monday 4 January 2027 begins here. */
constexpr int64_t MONDAY = 1'799'020'800;

static int64_t at(int days_after_monday, int hour, int minute)
{
    return MONDAY + (int64_t)((days_after_monday * 24 + hour) * 60 + minute) * 60;
}

static int span_of(const char *words)
{
    int span = -1;
    assert_true(hours_parse(words, &span));
    return span;
}

static void the_calendar_agrees_with_the_c_library(void **state)
{
    /* It stops short of 2038, where a 32-bit time_t ends. */
    for (time_t seconds = 0; seconds < 2'140'000'000; seconds += 85'980) {
        struct tm expected;
        char text[32];
        strftime(text, sizeof text, "%Y-%m-%d %H:%M", gmtime_r(&seconds, &expected));
        assert_string_equal(calendar_format(seconds).text, text);
        assert_int_equal(calendar_weekday(calendar_day(seconds)), (expected.tm_wday + 6) % 7);
        int64_t joined = -1;
        assert_true(calendar_join(calendar_split(seconds), &joined));
        assert_int_equal(joined, seconds);
    }
    int64_t unused;
    assert_false(calendar_join((CalendarTime){2100, 2, 29, 0, 0}, &unused));
    assert_string_equal(calendar_format(INT64_MAX).text, "9999-12-31 23:59");
    assert_string_equal(calendar_format(INT64_MIN).text, "1970-01-01 00:00");
}

static void spans_are_read_as_people_write_them(void **state)
{
    static const char *const pairs[][2] = {
        {"9-17", "09:00-17:00"}, {"9.30 – 17:00", "09:30-17:00"}, {"18:00-24:00", "18:00-00:00"},
        {"0-24", "all day"},     {"All Day", "all day"},          {"Closed", "never"},
        {"6-6", "06:00-06:00"}};
    static const char *const refused[] = {"",       "9",       "9-",      "9-25",     "24-2",
                                          "9:5-17", "9:60-17", "9am-5pm", "900-1700", "9-17,18-19"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(hours_spell(span_of(pairs[i][0])).text, pairs[i][1]);
        assert_int_equal(span_of(pairs[i][0]), span_of(pairs[i][1]));
    }
    for (int i = 0, span; i < COUNT_OF(refused); i++)
        assert_false(hours_parse(refused[i], &span));
}

static void sunday_night_runs_on_into_monday(void **state)
{
    const int week[DAYS_PER_WEEK] = {[6] = span_of("18:00-02:00")};
    assert_false(hours_cover(week, at(6, 17, 59)));
    assert_true(hours_cover(week, at(6, 18, 0)));
    assert_true(hours_cover(week, at(7, 1, 59)));
    assert_false(hours_cover(week, at(7, 2, 0)));
    assert_false(hours_cover(week, at(6, 1, 0)));
}

static Rig *museum(bool free_play)
{
    Settings settings = rig_coin_settings();
    settings.coins.free_play = free_play;
    settings.cabinet.games = game_set_of(0);
    settings.hours.open[0] = span_of("10-17");
    settings.hours.quiet[0] = span_of("10-11");
    return rig_new(&settings);
}

static bool is_dark_at(Rig *rig, int hour)
{
    rig->cabinet.facts.clock = (ClockFacts){true, at(0, hour, 0)};
    rig_wait(rig, 1);
    return rig->cabinet.requests.blank;
}

static void closed_is_dark_and_silent_unless_the_time_is_unknown(void **state)
{
    Rig *rig = museum(true);
    assert_false(is_dark_at(rig, 16));
    assert_true(is_dark_at(rig, 17));
    rig_press(rig, CONTROL_P1_START);
    assert_true(is_dark_at(rig, 17));
    assert_null(rig->cabinet.requests.mix.song);
    rig->cabinet.facts.clock.known = false;
    rig_wait(rig, 1);
    assert_false(rig->cabinet.requests.blank);
    assert_true(is_dark_at(rig, 9));
    rig_press(rig, CONTROL_TEST);
    assert_false(is_dark_at(rig, 9));
    free(rig);
}

static void a_coin_counts_after_hours_and_its_game_can_be_played(void **state)
{
    Rig *rig = museum(false);
    assert_true(is_dark_at(rig, 20));
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(rig->disk.credits.whole, 1);
    assert_false(is_dark_at(rig, 20));
    rig_wait(rig, TICKS_PER_MINUTE + 2 * TICKS_PER_SECOND);
    assert_true(is_dark_at(rig, 20));
    rig_press(rig, CONTROL_P1_START);
    rig_press(rig, CONTROL_P1_START);
    rig->cabinet.after_hours_ticks = 0;
    assert_false(is_dark_at(rig, 20));
    assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
    free(rig);
}

static void quiet_hours_silence_attract_mode_and_soften_a_game(void **state)
{
    Rig *rig = museum(true);
    assert_false(is_dark_at(rig, 10));
    assert_int_equal(rig->cabinet.requests.mix.volume, 0);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(rig->cabinet.requests.mix.volume, 40);
    assert_false(is_dark_at(rig, 11));
    assert_int_equal(rig->cabinet.requests.mix.volume, 80);
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_the_c_library),
        cmocka_unit_test(spans_are_read_as_people_write_them),
        cmocka_unit_test(sunday_night_runs_on_into_monday),
        cmocka_unit_test(closed_is_dark_and_silent_unless_the_time_is_unknown),
        cmocka_unit_test(a_coin_counts_after_hours_and_its_game_can_be_played),
        cmocka_unit_test(quiet_hours_silence_attract_mode_and_soften_a_game),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
