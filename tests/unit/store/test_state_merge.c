#include <string.h>

#include "store/state_merge.h"
#include "support/unit.h"

/* `live` is a cabinet that started with no disk, and `disk` is what then turns up. */
static Saved live, base, disk;

static int start(void **state)
{
    saved_init(&live);
    saved_init(&base);
    saved_init(&disk);
    live.running = true;
    return 0;
}

static void add_score(Saved *saved, uint32_t score, const char *initials)
{
    ScoreTable *table = &saved->scores.tables[0][0][0];
    strcpy(table->entries[score_table_insert(table, games[0]->scoring, score)].initials, initials);
}

static void money_is_added_and_the_disks_unfinished_game_refunded(void **state)
{
    disk.credits = (Credits){.whole = 3, .part = 1, .in_play = 2};
    disk.running = true;
    audits_add(&disk.audits, AUDIT_COINS_1, 40);
    live.credits = (Credits){.whole = 4, .in_play = 1, .waiting = {0, 6}};
    audits_add(&live.audits, AUDIT_COINS_1, 5);
    for (int time = 0; time < 2; time++) {
        state_merge(&live, &base, &disk);
        Credits expected = {.whole = 9, .part = 1, .in_play = 1, .waiting = {0, 6}};
        assert_memory_equal(&live.credits, &expected, sizeof expected);
        assert_int_equal(live.audits.recent[AUDIT_COINS_1], 45);
        assert_int_equal(live.audits.lifetime[AUDIT_COINS_1], 45);
        assert_int_equal(live.audits.lifetime[AUDIT_UNCLEAN_SHUTDOWNS], 1);
        assert_true(live.running);
    }
}

static void what_was_spent_meanwhile_comes_off_but_never_below_nothing(void **state)
{
    base.credits = (Credits){.whole = 5, .part = 5};
    live.credits = (Credits){.whole = 3, .part = 1};
    disk.credits = (Credits){.whole = 7, .part = 2};
    state_merge(&live, &base, &disk);
    assert_int_equal(live.credits.whole, 5);
    assert_int_equal(live.credits.part, 0);
    assert_true(live.running);
}

static void only_new_scores_join_the_disks_tables(void **state)
{
    add_score(&disk, 500, "OLD");
    add_score(&base, 300, "WAS");
    add_score(&live, 300, "WAS");
    add_score(&live, 300, "TIE");
    add_score(&live, 900, "NEW");
    state_merge(&live, &base, &disk);
    const ScoreTable *table = &live.scores.tables[0][0][0];
    assert_int_equal(table->count, 3);
    assert_string_equal(table->entries[0].initials, "NEW");
    assert_string_equal(table->entries[1].initials, "OLD");
    assert_string_equal(table->entries[2].initials, "TIE");
}

static void the_disks_settings_return_under_the_menus_new_changes(void **state)
{
    Settings config = base.preferences.file;
    config.display.rotation = 90;
    preferences_take_file(&disk.preferences, &config);
    disk.preferences.effective.coins.free_play = false;
    disk.preferences.effective.display.rotation = 180;
    disk.preferences.effective.audio.volume = 10;
    preferences_take_file(&live.preferences, &config);
    live.preferences.effective.audio.volume = 20;
    state_merge(&live, &base, &disk);
    assert_false(live.preferences.effective.coins.free_play);
    assert_int_equal(live.preferences.effective.display.rotation, 180);
    assert_int_equal(live.preferences.effective.audio.volume, 20);
}

static void a_config_that_was_edited_while_the_disk_was_away_stays_in_force(void **state)
{
    Settings config = base.preferences.file;
    preferences_take_file(&disk.preferences, &config);
    config.display.rotation = 270;
    preferences_take_file(&live.preferences, &config);
    state_merge(&live, &base, &disk);
    assert_int_equal(live.preferences.effective.display.rotation, 270);
}

static void the_disks_pin_and_coin_door_stand_unless_it_has_none(void **state)
{
    strcpy(live.lock.pin, "1111");
    live.coin_door.model_count = 2;
    live.lock.wrong_guesses = 4;
    live.lock.test_switch_used = true;
    state_merge(&live, &base, &disk);
    assert_string_equal(live.lock.pin, "1111");
    assert_int_equal(live.coin_door.model_count, 2);
    assert_true(live.lock.wrong_guesses == 4 && live.lock.test_switch_used);

    strcpy(disk.lock.pin, "2222");
    disk.coin_door.model_count = 1;
    state_merge(&live, &base, &disk);
    assert_string_equal(live.lock.pin, "2222");
    assert_int_equal(live.coin_door.model_count, 1);
}

static void collections_days_and_contests_follow_the_disks(void **state)
{
    disk.takings = (Takings){.collected.plays = 10,
                             .collections = {{.number = 7}},
                             .collection_count = 1,
                             .days = {{100, 1, 2, 3}},
                             .day_count = 1};
    live.takings = (Takings){.collected.plays = 4,
                             .collections = {{.number = 1, .to = 55}},
                             .collection_count = 1,
                             .days = {{100, 1, 1, 1}, {101, 5, 0, 0}},
                             .day_count = 2};
    contests_start(&disk.contests, &(Contest){.name = "Old"});
    contests_start(&live.contests, &(Contest){.name = "Over"});
    contests_start(&live.contests, &(Contest){.name = "New"});
    score_table_insert(&live.contests.current.table, &scoring_points, 900);
    state_merge(&live, &base, &disk);

    const Takings *takings = &live.takings;
    assert_int_equal(takings->collected.plays, 14);
    assert_true(takings->collection_count == 2 && takings->collections[1].number == 7);
    assert_true(takings->collections[0].number == 8 && takings->collections[0].to == 55);
    assert_true(takings->day_count == 2 && takings->days[0].cash == 4 &&
                takings->days[1].plays == 5);
    assert_string_equal(live.contests.current.name, "New");
    assert_int_equal(score_table_best(&live.contests.current.table), 900);
    assert_string_equal(live.contests.past[0].name, "Over");
    assert_string_equal(live.contests.past[1].name, "Old");
}

static void a_day_gets_only_what_it_has_gained_of_any_kind(void **state)
{
    base.takings =
        (Takings){.days = {{1, 5, 5, 5}, {2, 5, 5, 5}, {3, 5, 5, 5}, {4, 9, 9, 9}}, .day_count = 4};
    live.takings =
        (Takings){.days = {{1, 6, 5, 5}, {2, 5, 7, 5}, {3, 5, 5, 8}, {4, 9, 8, 9}}, .day_count = 4};
    live.takings.plays_by_hour[9] = 2;
    state_merge(&live, &base, &disk);
    const TradingDay *days = live.takings.days;
    assert_int_equal(live.takings.day_count, 3);
    assert_true(days[0].plays == 1 && days[1].pulses == 2 && days[2].cash == 3);
    assert_int_equal(live.takings.plays_by_hour[9], 2);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(money_is_added_and_the_disks_unfinished_game_refunded, start),
        cmocka_unit_test_setup(what_was_spent_meanwhile_comes_off_but_never_below_nothing, start),
        cmocka_unit_test_setup(only_new_scores_join_the_disks_tables, start),
        cmocka_unit_test_setup(the_disks_settings_return_under_the_menus_new_changes, start),
        cmocka_unit_test_setup(a_config_that_was_edited_while_the_disk_was_away_stays_in_force,
                               start),
        cmocka_unit_test_setup(the_disks_pin_and_coin_door_stand_unless_it_has_none, start),
        cmocka_unit_test_setup(collections_days_and_contests_follow_the_disks, start),
        cmocka_unit_test_setup(a_day_gets_only_what_it_has_gained_of_any_kind, start),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
