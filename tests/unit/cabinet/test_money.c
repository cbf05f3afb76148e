#include <stdlib.h>

#include "cabinet/sounds.h"
#include "support/hand.h"
#include "support/monkey.h"
#include "support/unit.h"
#include "support/visits.h"

static Count lifetime(const Rig *rig, int audit)
{
    return rig->cabinet.saved.audits.lifetime[audit];
}

static void pulses_add_up_to_credits_and_bonuses(void **state)
{
    Settings settings = rig_coin_settings();
    settings.coins.pulse_value[1] = 5;
    settings.coins.pulses_per_credit = 3;
    settings.coins.bonus_every = 2;
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_COIN2);
    assert_int_equal(rig->disk.credits.whole, 1);
    assert_int_equal(rig->disk.credits.part, 2);
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(rig->disk.credits.whole, 3);
    assert_int_equal(rig->disk.credits.part, 0);
    assert_int_equal(lifetime(rig, AUDIT_BONUS_CREDITS), 1);
    free(rig);
}

static void paying_for_a_game_starts_the_count_towards_a_bonus_again(void **state)
{
    Settings settings = visits_only("sandtris-classic");
    settings.coins.bonus_every = 2;
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_COIN1);
    visits_start(rig);
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(rig->disk.credits.whole, 1);
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(rig->disk.credits.whole, 3);
    free(rig);
}

static void a_lower_price_makes_credits_of_the_change_once_the_menu_has_closed(void **state)
{
    Settings settings = rig_coin_settings();
    settings.coins.pulses_per_credit = 5;
    Rig *rig = rig_new(&settings);
    for (int coin = 0; coin < 3; coin++)
        rig_press(rig, CONTROL_COIN1);
    rig_press(rig, CONTROL_TEST);
    hand_choose((Hand){rig, METHOD_SWITCHES}, "Settings/Pricing");
    for (int price = 1; price <= 2; price++) {
        rig->cabinet.saved.preferences.effective.coins.pulses_per_credit = price;
        rig_wait(rig, 1);
    }
    cabinet_show(&rig->cabinet, SCREEN_ATTRACT);
    rig_wait(rig, 2);
    assert_int_equal(rig->disk.credits.whole, 1);
    assert_int_equal(rig->disk.credits.part, 1);
    assert_true(ledger_balances(&rig->disk));
    free(rig);
}

static void a_coin_dropped_while_the_price_is_stepped_gets_the_price_that_stands(void **state)
{
    Settings settings = rig_coin_settings();
    for (int power_cut = 0; power_cut < 2; power_cut++) {
        Hand hand = hand_in_menu(METHOD_STICK, &settings);
        Settings *menu = &hand.rig->cabinet.saved.preferences.effective;
        hand_choose(hand, "Settings/Pricing");
        menu->coins.pulse_value[0] = 100;
        for (int coin = 0; coin < 3; coin++)
            rig_press(hand.rig, CONTROL_COIN1);
        assert_int_equal(hand.rig->disk.credits.waiting[0], 3);
        menu->coins.pulse_value[0] = 2;
        menu->coins.pulses_per_credit = 4;
        hand_choose(hand, "Pulses a credit");
        assert_int_equal(hand.rig->disk.credits.whole, 0);
        if (power_cut)
            rig_cut_power(hand.rig, &settings);
        else
            hand_choose(hand, "Back/Back/Exit");
        rig_wait(hand.rig, 1);
        assert_int_equal(hand.rig->disk.credits.whole, 1);
        assert_int_equal(hand.rig->disk.credits.part, 1);
        free(hand.rig);
    }
}

static void a_coin_counts_sounds_and_saves_on_every_screen(void **state)
{
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        visits_jump_to(rig, screen);
        assert_int_equal(rig->cabinet.screen, screen);
        Count before = rig->cabinet.saved.credits.whole;
        rig->panel.presses[CONTROL_COIN1] = 2;
        rig_wait(rig, 1);
        assert_int_equal(rig->disk.credits.whole, before + 2);
        assert_ptr_equal(rig->cabinet.requests.cues.items[0].effect, &sound_credit);
        assert_int_equal(rig->cabinet.requests.meter_pulses, 2);
    }
    free(rig);
}

static void nothing_starts_without_a_credit(void **state)
{
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    for (Control control = CONTROL_P1_START; control < CONTROL_COUNT; control++)
        rig_press(rig, control);
    rig_tap(rig, (Point){100, 100});
    assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
    free(rig);
}

static void select_times_out_without_spending(void **state)
{
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_SERVICE);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
    assert_true(rig_wait_for(rig, SCREEN_ATTRACT, TICKS_PER_MINUTE));
    assert_int_equal(rig->disk.credits.whole, 1);
    free(rig);
}

static void a_game_cut_short_is_refunded_once(void **state)
{
    Settings settings = visits_only("sandtris-classic");
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_COIN1);
    visits_start(rig);
    assert_int_equal(rig->disk.credits.whole, 0);
    for (Count cuts = 1; cuts <= 2; cuts++) {
        rig_cut_power(rig, &settings);
        rig_wait(rig, 1);
        assert_int_equal(rig->disk.credits.whole, 1);
        assert_int_equal(lifetime(rig, AUDIT_REFUNDED_CREDITS), 1);
        assert_int_equal(lifetime(rig, AUDIT_UNCLEAN_SHUTDOWNS), cuts);
    }
    visits_start(rig);
    cabinet_stop(&rig->cabinet);
    assert_int_equal(rig->cabinet.saved.credits.whole, 1);
    assert_false(rig->cabinet.saved.running);
    free(rig);
}

static void a_second_player_pays_to_join(void **state)
{
    Settings settings = visits_only("sand-wizard");
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_COIN1);
    visits_start(rig);
    rig_press(rig, CONTROL_P2_START);
    assert_int_equal(game_status(&rig->cabinet.visit.game).players, 1);
    rig_press(rig, CONTROL_COIN1);
    rig_press(rig, CONTROL_COIN1);
    rig_press(rig, CONTROL_P2_START);
    rig_press(rig, CONTROL_P2_START);
    assert_int_equal(game_status(&rig->cabinet.visit.game).players, 2);
    assert_int_equal(rig->disk.credits.whole, 1);
    assert_int_equal(rig->disk.credits.in_play, 2);
    assert_true(rig_wait_for(rig, SCREEN_GAME_OVER, 5 * TICKS_PER_MINUTE));
    assert_int_equal(rig->disk.credits.in_play, 0);
    assert_int_equal(rig->disk.scores.tables[game_named("sand-wizard")][DIFFICULTY_NORMAL][1].count,
                     1);
    free(rig);
}

static void only_the_second_start_button_begins_a_game_for_two(void **state)
{
    Settings settings = visits_only("sandtris-versus");
    settings.coins.free_play = true;
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_P2_A);
    assert_int_equal(lifetime(rig, AUDIT_FREE_PLAYS), 1);
    rig_cut_power(rig, &settings);
    rig_press(rig, CONTROL_P2_START);
    assert_int_equal(lifetime(rig, AUDIT_FREE_PLAYS), 3);
    assert_int_equal(game_status(&rig->cabinet.visit.game).players, 2);
    free(rig);
}

static void a_broken_config_never_gives_free_play(void **state)
{
    Settings settings = rig_coin_settings();
    settings.audio.volume = 33;
    Rig *rig = rig_new(&settings);
    rig_wait(rig, 1);
    rig_cut_power(rig, nullptr);
    assert_false(cabinet_settings(&rig->cabinet)->coins.free_play);
    assert_int_equal(cabinet_settings(&rig->cabinet)->audio.volume, 33);

    saved_init(&rig->disk);
    rig_cut_power(rig, nullptr);
    assert_false(cabinet_settings(&rig->cabinet)->coins.free_play);
    settings_default(&settings);
    cabinet_reload(&rig->cabinet, &settings);
    assert_true(cabinet_settings(&rig->cabinet)->coins.free_play);
    free(rig);
}

static void the_later_of_a_menu_change_and_a_file_edit_wins(void **state)
{
    Preferences preferences;
    preferences_init(&preferences);
    Settings file = preferences.file;
    preferences.effective.audio.volume = 10;
    preferences.effective.display.overscan = 4;
    file.audio.volume = 55;
    preferences_take_file(&preferences, &file);
    assert_int_equal(preferences.effective.audio.volume, 55);
    assert_int_equal(preferences.effective.display.overscan, 4);
}

static void the_ledger_balances_whatever_people_do(void **state)
{
    Settings settings = rig_coin_settings();
    settings.coins.pulses_per_credit = 3;
    settings.coins.bonus_every = 2;
    Rig *rig = rig_new(&settings);
    Monkey monkey = {.rng = {7}, .has_test_switch = true};
    for (int tick = 1; tick <= 12 * TICKS_PER_MINUTE; tick++) {
        monkey_tick(&monkey, rig);
        assert_true(ledger_balances(&rig->cabinet.saved));
        assert_memory_equal(&rig->disk.credits, &rig->cabinet.saved.credits, sizeof(Credits));
        if (tick % 5000 == 0)
            rig_cut_power(rig, &settings);
    }
    assert_int_equal(lifetime(rig, AUDIT_COINS_1), monkey.pulses[0]);
    assert_int_equal(lifetime(rig, AUDIT_COINS_2), monkey.pulses[1]);
    for (Audit audit = AUDIT_PAID_CREDITS; audit <= AUDIT_SPENT_CREDITS; audit++)
        assert_true(lifetime(rig, audit) > 0);
    free(rig);
}

static void counters_at_their_limits_stop_and_play_goes_on(void **state)
{
    static const uint64_t old_ages[] = {INT32_MAX, UINT32_MAX, UINT64_MAX};
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    Saved *saved = &rig->cabinet.saved;
    saved->credits.whole = COUNT_LIMIT;
    for (int audit = 0; audit < AUDIT_COUNT; audit = audit_after(audit))
        saved->audits.recent[audit] = saved->audits.lifetime[audit] = COUNT_LIMIT;
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(saved->credits.whole, COUNT_LIMIT);
    for (int i = 0; i < COUNT_OF(old_ages); i++) {
        rig->cabinet.tick = old_ages[i] - 6;
        rig->cabinet.idle_ticks = INT32_MAX - 6;
        rig->cabinet.screens.attract.rounds = UINT32_MAX;
        for (int tick = 0; tick < 12; tick++) {
            rig_wait(rig, 1);
            rig_draw(rig);
        }
    }
    rig_press(rig, CONTROL_P1_START);
    rig_press(rig, CONTROL_P1_START);
    assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
    assert_int_equal(lifetime(rig, AUDIT_SPENT_CREDITS), COUNT_LIMIT);
    assert_int_equal(score_add(MAX_SCORE - 1, UINT32_MAX), MAX_SCORE);
    free(rig);
}

static void games_fall_into_the_band_of_their_length(void **state)
{
    Audits audits = {};
    audits_add_play(&audits, 1, 29);
    audits_add_play(&audits, 1, 30);
    audits_add_play(&audits, 1, 9001);
    assert_int_equal(audits.recent[AUDIT_LENGTHS], 1);
    assert_int_equal(audits.recent[AUDIT_LENGTHS + 1], 1);
    assert_int_equal(audits.recent[AUDIT_LENGTHS + LENGTH_BANDS - 1], 1);
    audits_reset(&audits);
    assert_int_equal(audits_average_seconds(audits.recent, 1), 0);
    assert_int_equal(audits_average_seconds(audits.lifetime, 1), 3020);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pulses_add_up_to_credits_and_bonuses),
        cmocka_unit_test(paying_for_a_game_starts_the_count_towards_a_bonus_again),
        cmocka_unit_test(a_lower_price_makes_credits_of_the_change_once_the_menu_has_closed),
        cmocka_unit_test(a_coin_dropped_while_the_price_is_stepped_gets_the_price_that_stands),
        cmocka_unit_test(a_coin_counts_sounds_and_saves_on_every_screen),
        cmocka_unit_test(nothing_starts_without_a_credit),
        cmocka_unit_test(select_times_out_without_spending),
        cmocka_unit_test(a_game_cut_short_is_refunded_once),
        cmocka_unit_test(a_second_player_pays_to_join),
        cmocka_unit_test(only_the_second_start_button_begins_a_game_for_two),
        cmocka_unit_test(a_broken_config_never_gives_free_play),
        cmocka_unit_test(the_later_of_a_menu_change_and_a_file_edit_wins),
        cmocka_unit_test(the_ledger_balances_whatever_people_do),
        cmocka_unit_test(counters_at_their_limits_stop_and_play_goes_on),
        cmocka_unit_test(games_fall_into_the_band_of_their_length),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
