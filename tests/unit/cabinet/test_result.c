/* A finished game's places in the tables, its signature, and the targets round it. */
#include "cabinet/result.h"
#include "cabinet/standings.h"
#include "support/unit.h"

static Scores scores, today;
static Contests contests;
static Requests requests;
static const Books books = {
    .scores = &scores, .today = &today, .contests = &contests, .requests = &requests};
static const TableId table = {0, DIFFICULTY_NORMAL, 1};

static Result entered(uint32_t score, int side, bool in_contest)
{
    Result result = {.table = table, .score = score, .side = side, .in_contest = in_contest};
    requests.save = false;
    result_enter(&result, &books);
    assert_true(requests.save);
    requests.save = false;
    return result;
}

/* Leaves ten scores from 1,000 down to 100 in the all-time table, and 1,000 in today's. */
static void fill_tables()
{
    scores = today = (Scores){};
    contests = (Contests){};
    for (uint32_t score = 100; score < 1000; score += 100)
        score_table_insert(SCORE_TABLE(&scores, table), &scoring_points, score);
    entered(1000, 0, false);
}

static void a_signature_lands_on_the_place_taken_in_each_table(void **state)
{
    fill_tables();
    Result result = entered(750, 1, false);
    assert_int_equal(result_best_board(&result), BOARD_ALL_TIME);
    result_sign(&result, &books, 0, "NOT");
    assert_false(requests.save);
    result_sign(&result, &books, 1, "ZOE");
    assert_true(requests.save);
    assert_string_equal(SCORE_TABLE(&scores, table)->entries[3].initials, "ZOE");
    assert_string_equal(SCORE_TABLE(&scores, table)->entries[3].partner, "");
    assert_string_equal(SCORE_TABLE(&today, table)->entries[1].initials, "ZOE");
    assert_int_equal(contests.current.table.count, 0);
}

static void a_low_score_is_still_todays_and_no_score_needs_no_signing(void **state)
{
    fill_tables();
    Result low = entered(50, 0, false), none = entered(0, 0, false);
    assert_int_equal(result_best_board(&low), BOARD_TODAY);
    assert_true(result_needs_signing_by(&low, 0));
    assert_int_equal(result_best_board(&none), BOARD_COUNT);
    assert_false(result_needs_signing_by(&none, 0));
}

static void a_pair_sign_one_entry_and_a_contest_touches_no_other_table(void **state)
{
    fill_tables();
    Result result = entered(5000, BOTH_PLAYERS, true);
    const ScoreEntry *entry = &contests.current.table.entries[0];
    assert_string_equal(entry->partner, NO_INITIALS);
    result_sign(&result, &books, 1, "TWO");
    result_sign(&result, &books, 0, "ONE");
    assert_string_equal(entry->initials, "ONE");
    assert_string_equal(entry->partner, "TWO");
    assert_int_equal(score_table_best(SCORE_TABLE(&scores, table)), 1000);
    assert_int_equal(score_table_best(SCORE_TABLE(&today, table)), 1000);
}

static void targets_fill_the_empty_places_and_each_real_score_pushes_one_out(void **state)
{
    const GameKind kind = {.scoring = &scoring_points, .first_target = 9050, .last_target = 515};
    static const uint32_t targets[] = {9000, 7400, 6000, 4700, 3600, 2720, 1930, 1300, 830, 510};
    ScoreTable real = {};
    Standings standings = standings_with_targets(&real, &kind);
    for (int place = 0; place < TABLE_PLACES; place++)
        assert_int_equal(standings.table.entries[place].score, targets[place]);

    static const uint32_t played[] = {9001, 6000, 1};
    static const int places[] = {0, 4, 9};
    for (int i = 0; i < COUNT_OF(played); i++)
        score_table_insert(&real, &scoring_points, played[i]);
    standings = standings_with_targets(&real, &kind);
    for (int i = 0; i < COUNT_OF(played); i++) {
        assert_int_equal(standings_place_of(&standings, i), places[i]);
        assert_int_equal(standings.table.entries[places[i]].score, played[i]);
    }
    assert_int_equal(standings.table.entries[8].score, 1930);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_signature_lands_on_the_place_taken_in_each_table),
        cmocka_unit_test(a_low_score_is_still_todays_and_no_score_needs_no_signing),
        cmocka_unit_test(a_pair_sign_one_entry_and_a_contest_touches_no_other_table),
        cmocka_unit_test(targets_fill_the_empty_places_and_each_real_score_pushes_one_out),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
