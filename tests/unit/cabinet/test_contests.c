#include "cabinet/contests.h"
#include "support/unit.h"

static void run_contest(Contests *contests, uint32_t seed, uint32_t score)
{
    contests_start(contests, &(Contest){.game = 1, .seed = seed, .table.count = 3});
    score_table_insert(&contests->current.table, &scoring_points, score);
}

static void it_covers_only_solo_games_of_its_kind_while_it_runs(void **state)
{
    Contests contests = {};
    run_contest(&contests, 7, 0);
    assert_int_equal(contests.current.table.count, 0);
    assert_true(contests_cover(&contests, 1, 1));
    assert_false(contests_cover(&contests, 1, 2) || contests_cover(&contests, 0, 1));
    contests_end(&contests);
    assert_false(contests_cover(&contests, 1, 1) || contests_cover(&contests, 0, 1));
    assert_int_equal(contests.current.seed, 0);
}

static void it_is_on_show_while_it_runs_and_afterwards_only_with_a_winner(void **state)
{
    Contests contests = {};
    run_contest(&contests, 7, 0);
    assert_ptr_equal(contests_on_show(&contests), &contests.current);
    contests_end(&contests);
    assert_false(contests.shows_winner);
    contests.shows_winner = true;
    assert_null(contests_on_show(&contests));

    run_contest(&contests, 8, 500);
    contests_end(&contests);
    assert_ptr_equal(contests_on_show(&contests), &contests.past[0]);
    contests.shows_winner = false;
    assert_null(contests_on_show(&contests));
}

static void the_newest_results_are_kept_and_ending_twice_adds_none(void **state)
{
    Contests contests = {};
    for (uint32_t seed = 1; seed <= MAX_PAST_CONTESTS + 2; seed++)
        run_contest(&contests, seed, 100 * seed);
    contests_end(&contests);
    contests_end(&contests);
    assert_int_equal(contests.past_count, MAX_PAST_CONTESTS);
    for (int i = 0; i < MAX_PAST_CONTESTS; i++)
        assert_int_equal(score_table_best(&contests.past[i].table),
                         100 * (MAX_PAST_CONTESTS + 2 - i));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_covers_only_solo_games_of_its_kind_while_it_runs),
        cmocka_unit_test(it_is_on_show_while_it_runs_and_afterwards_only_with_a_winner),
        cmocka_unit_test(the_newest_results_are_kept_and_ending_twice_adds_none),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
