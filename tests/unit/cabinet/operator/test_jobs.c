/* The owner's jobs, each done from the menu by every kind of control. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/records.h"
#include "support/hand.h"
#include "support/scratch.h"
#include "support/unit.h"

/* This is noon on Tuesday 5 January 2027. */
constexpr int64_t NOON = 1'799'150'400;

static void assert_row(Hand hand, const char *label, const char *value)
{
    Row row;
    assert_true(hand_finds(hand, label, &row));
    assert_string_equal(row.value, value);
}

static void assert_note_has(Hand hand, const char *words)
{
    Rows rows;
    rows_list(VIEW_OF(&hand.rig->cabinet), &rows);
    assert_contains(rows.note, words);
}

static void type_and_save(Hand hand, const Keypad *keypad, const char *letters)
{
    hand_type(hand, keypad, letters);
    hand_press_key(hand, keypad, "Save");
}

static void drop_coins(Rig *rig, int first_chute, int second_chute)
{
    rig->panel.presses[CONTROL_COIN1] = first_chute;
    rig->panel.presses[CONTROL_COIN2] = second_chute;
    rig_wait(rig, 1);
}

static void a_preset_prices_in_money_and_a_collection_counts_it(void **state)
{
    Settings config = rig_coin_settings();
    for (InputMethod method = 0; method < METHOD_COUNT; method++) {
        Hand hand = hand_in_menu(method, &config);
        hand.rig->cabinet.facts.clock = (ClockFacts){true, NOON};
        hand_choose(hand, "Settings/Pricing/Presets/10p and £1 chutes");
        assert_row(hand, "Price of a game", "50p");
        assert_row(hand, "Presets", "50p a game, 3 for £1");
        drop_coins(hand.rig, 2, 2);
        hand_choose(hand, "Back/Back/Audits/Cash box");
        rig_wait(hand.rig, 1);
        assert_row(hand, "Collect", "£2.20");
        hand_choose(hand, "Collect/Yes, collect");
        assert_row(hand, "Chute 1", "£0.20");
        assert_row(hand, "To", "2027-01-05 12:00");
        hand_choose(hand, "Back");
        assert_row(hand, "Collect", "£0.00");
        assert_int_equal(hand.rig->disk.takings.collections[0].trade.cash[1], 200);
        assert_int_equal(hand.rig->disk.takings.days[0].cash, 220);
        assert_int_equal(hand.rig->disk.credits.whole, 6);
        free(hand.rig);
    }
}

static void a_restore_shows_what_it_replaces_and_asks_first(void **state)
{
    for (InputMethod method = 0; method < METHOD_COUNT; method++) {
        Hand hand = hand_in_menu(method, nullptr);
        Rig *rig = hand.rig;
        rig->cabinet.saved.credits.whole = 7;
        rig->cabinet.facts.stick =
            (StickFacts){.backups = {{.name = "old", .problem = {"old is damaged"}},
                                     {.name = "bar", .credits = 2}},
                         .backup_count = 2};
        hand_choose(hand, "Audits/USB stick/Restore/old");
        assert_note_has(hand, "old is damaged");
        hand_choose(hand, "Back/bar");
        assert_note_has(hand, "this cabinet's 7 credits");
        assert_note_has(hand, "bar has 2 credits");
        hand_choose(hand, "No, go back/bar/Yes, restore");
        assert_string_equal(MENU_TOP(VIEW_OF(&rig->cabinet))->title, "From the stick");
        free(rig);
    }
}

/* Moves to that row with the stick, and gives the requests of the tick in which A is pressed. */
static const Requests *requests_of_row(Rig *rig, int row)
{
    while (MENU_TOP(VIEW_OF(&rig->cabinet))->cursor.y != row)
        rig_press(rig, CONTROL_P1_DOWN);
    rig->panel.presses[CONTROL_P1_A] = 1;
    rig_wait(rig, 1);
    return &rig->cabinet.requests;
}

static void each_stick_job_is_asked_for_and_its_outcome_shown(void **state)
{
    static const StickJob jobs[] = {STICK_EXPORT_BOOKS, STICK_BACK_UP, STICK_RESTORE,
                                    STICK_COPY_SETTINGS};
    Hand hand = hand_in_menu(METHOD_STICK, nullptr);
    StickFacts *stick = &hand.rig->cabinet.facts.stick;
    hand_choose(hand, "Audits/USB stick");
    for (int row = 0; row < COUNT_OF(jobs); row++) {
        *stick = (StickFacts){.backup_count = 3};
        const Requests *requests = requests_of_row(hand.rig, row);
        if (jobs[row] >= STICK_RESTORE) {
            assert_int_equal(requests->stick_job, STICK_LIST_BACKUPS);
            assert_int_equal(requests_of_row(hand.rig, 2)->stick_job, STICK_NO_JOB);
            assert_int_equal(requests_of_row(hand.rig, 1)->stick_backup, 2);
        }
        assert_int_equal(requests->stick_job, jobs[row]);
        stick->busy = true;
        assert_note_has(hand, "Leave the stick in");
        *stick = (StickFacts){.failed = true, .message = {"the stick is full"}};
        assert_note_has(hand, "the stick is full");
        hand_choose(hand, "Back");
    }
    free(hand.rig);
}

static void hours_are_typed_and_copied_to_the_week(void **state)
{
    for (InputMethod method = 0; method < METHOD_COUNT; method++) {
        Hand hand = hand_in_menu(method, nullptr);
        hand_choose(hand, "Settings/Hours/Opening hours/Friday/Set the times");
        type_and_save(hand, &text_editor_digits, "189");
        hand_press_key(hand, &text_editor_digits, "Erase");
        hand_press_key(hand, &text_editor_digits, "Erase");
        type_and_save(hand, &text_editor_digits, "7300200");
        hand_choose(hand, "Copy to every day/Monday/Closed/Back");
        assert_row(hand, "Monday", "Closed");
        assert_row(hand, "Sunday", "17:30-02:00");
        assert_int_equal(hand.rig->disk.preferences.effective.hours.quiet[0], HOURS_NEVER);
        hand_choose(hand, "Back");
        assert_note_has(hand, "The time is unknown");
        assert_int_equal(page_system_problem_count(VIEW_OF(&hand.rig->cabinet)), 1);
        free(hand.rig);
    }
}

static void the_clock_takes_a_zone_and_only_a_real_date(void **state)
{
    Hand hand = hand_in_menu(METHOD_FINGER, nullptr);
    Cabinet *cabinet = &hand.rig->cabinet;
    hand_choose(hand, "Settings/Hours/Clock/Time zone/UTC");
    assert_string_equal(hand.rig->disk.preferences.effective.clock.zone, "UTC");
    hand_choose(hand, "Date and time");
    type_and_save(hand, &text_editor_digits, "202702291200");
    assert_contains(cabinet->operator_menu.notice, "no date");
    hand_leave(hand);
    hand_choose(hand, "Date and time");
    hand_type(hand, &text_editor_digits, "202701051200");
    hand.rig->panel.pointer = (Pointer){
        .at = rect_centre(keypad_key_rect(VIEW_OF(cabinet), &text_editor_digits, (Point){0, 2})),
        .touched = true};
    rig_wait(hand.rig, 1);
    assert_true(cabinet->requests.set_clock);
    assert_int_equal(cabinet->requests.clock_local_seconds, NOON);
    free(hand.rig);
}

static void a_score_is_renamed_and_keeps_its_record_run(void **state)
{
    for (InputMethod method = 0; method < METHOD_COUNT; method++) {
        Hand hand = hand_in_menu(method, nullptr);
        Cabinet *cabinet = &hand.rig->cabinet;
        TableId id = {0, DIFFICULTY_NORMAL, 2};
        *SCORE_TABLE(&cabinet->today, id) = *SCORE_TABLE(&cabinet->saved.scores, id) =
            (ScoreTable){{{300, "AAA", "BUM"}}, 1};
        cabinet->records[0].score = 300;
        cabinet->records[0].players = id.players;
        cabinet->records[0].setup.difficulty = id.difficulty;
        hand_choose(hand, "Settings/Names/Rename a score");
        hand_choose(hand, games[0]->title);
        hand_choose(hand, "1.  and BUM");
        type_and_save(hand, &page_score_keypad, "JO");
        const ScoreEntry *holder = records_holder(&cabinet->records[0], &hand.rig->disk.scores);
        assert_non_null(holder);
        assert_string_equal(holder->initials, "AAA");
        assert_string_equal(holder->partner, "JO ");
        assert_string_equal(SCORE_TABLE(&cabinet->today, id)->entries[0].partner, "JO ");
        free(hand.rig);
    }
}

static void a_contest_is_started_ended_and_kept(void **state)
{
    for (InputMethod method = 0; method < METHOD_COUNT; method++) {
        Hand hand = hand_in_menu(method, nullptr);
        const Contests *saved = &hand.rig->disk.contests;
        hand_choose(hand, "Settings/Contests/Start a contest/Name");
        type_and_save(hand, &text_editor_capitals, "CUP");
        hand_choose(hand, "Game/Start it");
        assert_true(contests_cover(saved, 1, 1));
        assert_int_equal(saved->current.ends_at, 0);
        hand.rig->cabinet.saved.contests.current.table = (ScoreTable){{{300, "WIN", ""}}, 1};
        hand_choose(hand, "End the contest");
        assert_note_has(hand, "The winner is WIN");
        hand_choose(hand, "Yes, end it");
        assert_string_equal(contests_on_show(saved)->name, "CUP");
        hand_choose(hand, "Show the winner/Past results/CUP");
        assert_true(hand_finds(hand, "1.  WIN", nullptr));
        assert_null(contests_on_show(saved));
        free(hand.rig);
    }
}

static void a_contest_ends_on_time_but_not_in_a_game(void **state)
{
    Settings config = rig_coin_settings();
    config.cabinet.games = game_set_of(0);
    Hand hand = hand_in_menu(METHOD_STICK, &config);
    Cabinet *cabinet = &hand.rig->cabinet;
    cabinet->facts.clock = (ClockFacts){true, NOON};
    hand_choose(hand, "Settings/Contests/Start a contest/Ends/Start it/Back/Back/Exit");
    cabinet->facts.clock.local_seconds += SECONDS_PER_HOUR - 1;
    rig_press(hand.rig, CONTROL_COIN1);
    rig_press(hand.rig, CONTROL_P1_START);
    cabinet->facts.clock.local_seconds++;
    rig_wait(hand.rig, 2);
    assert_true(hand.rig->disk.contests.running);
    cabinet_show(cabinet, SCREEN_ATTRACT);
    rig_wait(hand.rig, 2);
    assert_int_equal(hand.rig->disk.contests.past_count, 1);
    free(hand.rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preset_prices_in_money_and_a_collection_counts_it),
        cmocka_unit_test(a_restore_shows_what_it_replaces_and_asks_first),
        cmocka_unit_test(each_stick_job_is_asked_for_and_its_outcome_shown),
        cmocka_unit_test(hours_are_typed_and_copied_to_the_week),
        cmocka_unit_test(the_clock_takes_a_zone_and_only_a_real_date),
        cmocka_unit_test(a_score_is_renamed_and_keeps_its_record_run),
        cmocka_unit_test(a_contest_is_started_ended_and_kept),
        cmocka_unit_test(a_contest_ends_on_time_but_not_in_a_game),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
