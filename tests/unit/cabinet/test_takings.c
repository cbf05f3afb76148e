/* Prices in words, collections, and trade by the day. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/price.h"
#include "support/rig.h"
#include "support/unit.h"

static void money_is_written_as_on_a_machine(void **state)
{
    static const struct {
        const char *currency;
        Count amount;
        const char *brief, *full;
    } cases[] = {{"£", 50, "50p", "£0.50"},           {"£", 100, "£1", "£1.00"},
                 {"$", 25, "25¢", "$0.25"},           {"€", 105, "€1.05", "€1.05"},
                 {"CHF", 50, "CHF 0.50", "CHF 0.50"}, {"¥", 10000, "¥100", "¥100.00"},
                 {"Kz", 200, "Kz 2", "Kz 2.00"},      {"KZ", 5, "KZ 0.05", "KZ 0.05"},
                 {"A", 1, "A 0.01", "A 0.01"},        {"a", 0, "a 0", "a 0.00"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(price_format_short(cases[i].currency, cases[i].amount).text,
                            cases[i].brief);
        assert_string_equal(price_format(cases[i].currency, cases[i].amount).text, cases[i].full);
    }
}

static void the_price_is_in_coins_until_a_pulse_has_a_worth(void **state)
{
    Settings settings = rig_coin_settings();
    settings.coins.pulses_per_credit = 5;
    settings.coins.bonus_every = 2;
    strcpy(settings.coins.currency, "£");
    assert_string_equal(price_describe(&settings).game, "5 COINS  1 PLAY");
    assert_string_equal(price_describe(&settings).offer, "BUY 2, GET 1 MORE");
    settings.coins.unit_value = 10;
    assert_string_equal(price_describe(&settings).game, "50p a game");
    strcpy(settings.coins.price, "Ten bob");
    assert_string_equal(price_describe(&settings).game, "Ten bob");
    assert_string_equal(price_describe(&settings).offer, "3 for £1");
}

static void a_new_price_or_an_audit_reset_rewrites_no_takings(void **state)
{
    Settings settings = rig_coin_settings();
    settings.coins.unit_value = 10;
    Rig *rig = rig_new(&settings);
    Saved *saved = &rig->cabinet.saved;
    rig_press(rig, CONTROL_COIN1);
    settings.coins.unit_value = 20;
    settings.coins.pulse_value[0] = 5;
    cabinet_reload(&rig->cabinet, &settings);
    audits_reset(&saved->audits);
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(takings_open_period(&saved->takings, &saved->audits).cash[0], 110);
    assert_int_equal(saved->takings.day_count, 0);
    free(rig);
}

static void the_newest_collections_are_kept_and_each_starts_where_the_last_ended(void **state)
{
    static Takings takings;
    Audits audits = {};
    for (int week = 1; week <= MAX_COLLECTIONS + 3; week++) {
        audits_add(&audits, AUDIT_CASH_2, (Count)week);
        audits_add(&audits, AUDIT_ABANDONED_GAMES, 2);
        audits_add_play(&audits, game_count - 1, 60);
        takings_collect(&takings, &audits, (ClockFacts){week != 50, 1000 + week}, "£");
    }
    assert_int_equal(takings.collection_count, MAX_COLLECTIONS);
    for (int i = 0; i < MAX_COLLECTIONS; i++) {
        const Collection *collection = &takings.collections[i];
        int week = MAX_COLLECTIONS + 3 - i;
        assert_int_equal(collection->number, week);
        assert_int_equal(takings_cash(&collection->trade), week);
        assert_int_equal(collection->trade.plays, 1);
        assert_int_equal(collection->trade.abandoned, 2);
        assert_int_equal(collection->from, week == 51 ? 0 : 999 + week);
        assert_int_equal(collection->to, week == 50 ? 0 : 1000 + week);
    }
}

static void days_stay_in_order_however_the_clock_jumps(void **state)
{
    constexpr int DAYS = 457; /* a prime, so that the steps below reach every day once a round */
    static Takings takings;
    for (int step = 0; step < 2 * DAYS; step++)
        takings_add_day(&takings, (TradingDay){step * 101 % DAYS, 1, 2, 3});
    assert_int_equal(takings.day_count, MAX_TRADING_DAYS);
    for (int day = 0; day < DAYS; day++) {
        Count times = day < DAYS - MAX_TRADING_DAYS ? 0 : 2;
        TradingDay figures = takings_on_day(&takings, day);
        assert_true(figures.plays == times && figures.pulses == 2 * times &&
                    figures.cash == 3 * times);
    }
}

static void a_play_is_entered_under_its_day_and_hour(void **state)
{
    static Takings takings;
    Audits audits = {};
    Trade before = takings_lifetime(&audits);
    audits_add_play(&audits, 0, 60);
    takings_note(&takings, &audits, &before, (ClockFacts){true, 9 * SECONDS_PER_DAY - 1});
    assert_int_equal(takings_on_day(&takings, 8).plays, 1);
    assert_int_equal(takings.plays_by_hour[23], 1);
}

static void a_price_in_coins_counts_whole_coins_and_what_they_buy(void **state)
{
    static const struct {
        int coin, credit;
        const char *words;
    } cases[] = {{1, 1, "1 COIN  1 PLAY"},
                 {3, 1, "1 COIN  3 PLAYS"},
                 {2, 4, "2 COINS  1 PLAY"},
                 {2, 5, "3 COINS  1 PLAY"}};
    Settings settings = rig_coin_settings();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        settings.coins.pulse_value[0] = cases[i].coin;
        settings.coins.pulses_per_credit = cases[i].credit;
        assert_string_equal(price_describe(&settings).game, cases[i].words);
    }
}

static void a_coin_with_no_play_is_entered_for_either_chute_and_an_idle_day_is_not(void **state)
{
    static const Audit kinds[] = {AUDIT_COINS_1, AUDIT_COINS_2, AUDIT_CASH_1, AUDIT_CASH_2,
                                  AUDIT_POWERED_SECONDS};
    static Takings takings;
    Audits audits = {};
    for (int day = 0; day < COUNT_OF(kinds); day++) {
        Trade before = takings_lifetime(&audits);
        audits_add(&audits, kinds[day], 7);
        takings_note(&takings, &audits, &before, (ClockFacts){true, day * SECONDS_PER_DAY});
    }
    assert_int_equal(takings.day_count, 4);
    for (int day = 0; day < takings.day_count; day++)
        assert_int_equal(day < 2 ? takings.days[day].pulses : takings.days[day].cash, 7);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(money_is_written_as_on_a_machine),
        cmocka_unit_test(the_price_is_in_coins_until_a_pulse_has_a_worth),
        cmocka_unit_test(a_new_price_or_an_audit_reset_rewrites_no_takings),
        cmocka_unit_test(the_newest_collections_are_kept_and_each_starts_where_the_last_ended),
        cmocka_unit_test(days_stay_in_order_however_the_clock_jumps),
        cmocka_unit_test(a_play_is_entered_under_its_day_and_hour),
        cmocka_unit_test(a_price_in_coins_counts_whole_coins_and_what_they_buy),
        cmocka_unit_test(a_coin_with_no_play_is_entered_for_either_chute_and_an_idle_day_is_not),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
