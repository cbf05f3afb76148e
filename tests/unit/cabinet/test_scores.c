/* Score tables, the machine's targets, contests, and which games earn a place. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/screens/tables.h"
#include "support/tiny_games.h"
#include "support/unit.h"
#include "support/visits.h"

TABLE_OF_GAMES(&tiny_duel, &tiny_race);
constexpr TableId SOLO = {0, DIFFICULTY_NORMAL, 1};

static ScreenView view_of(const Rig *rig)
{
    const Cabinet *cabinet = &rig->cabinet;
    return (ScreenView){.settings = cabinet_settings(cabinet),
                        .facts = &cabinet->facts,
                        .scores = &cabinet->saved.scores,
                        .today = &cabinet->today,
                        .contests = &cabinet->saved.contests,
                        .visit = &cabinet->visit};
}

static ScoreToBeat to_beat(const Rig *rig)
{
    ScreenView view = view_of(rig);
    return tables_game_look(&view, &rig->cabinet.visit.game).to_beat;
}

static void fill_table(ScoreTable *table, uint32_t least, const char *initials)
{
    for (uint32_t i = 0; i < TABLE_PLACES; i++) {
        score_table_insert(table, &scoring_points, least + i * 1000);
        memcpy(table->entries[0].initials, initials, INITIALS_LENGTH);
    }
}

static void a_table_keeps_the_best_ten_with_ties_below(void **state)
{
    ScoreTable table = {};
    assert_int_equal(score_table_insert(&table, &scoring_points, 0), -1);
    for (uint32_t score = 10; score <= 100; score += 10)
        assert_int_equal(score_table_insert(&table, &scoring_points, score), 0);
    assert_int_equal(score_table_insert(&table, &scoring_points, 10), -1);
    assert_int_equal(score_table_insert(&table, &scoring_points, 90), 2);
    assert_int_equal(table.entries[TABLE_PLACES - 1].score, 20);
    assert_int_equal(score_table_find(&table, &(ScoreEntry){80, NO_INITIALS, ""}), 3);
    assert_int_equal(score_table_find(&table, &(ScoreEntry){80, "ZOE", ""}), -1);
    score_table_remove(&table, 0);
    assert_int_equal(score_table_best(&table), 90);
    assert_int_equal(table.count, TABLE_PLACES - 1);
    assert_int_equal(table.entries[TABLE_PLACES - 2].score, 20);
    assert_int_equal(table.entries[TABLE_PLACES - 1].score, 0);
}

static void times_rank_least_first_and_print_as_minutes(void **state)
{
    ScoreTable table = {};
    assert_int_equal(score_table_insert(&table, &scoring_time, 9000), 0);
    assert_int_equal(score_table_insert(&table, &scoring_time, 8999), 0);
    assert_int_equal(score_table_insert(&table, &scoring_time, 8999), 1);
    assert_int_equal(score_table_insert(&table, &scoring_time, 0), -1);
    assert_string_equal(scoring_time.print(12'305).text, "2:03.05");
    assert_int_equal(score_add(MAX_SCORE - 1, UINT32_MAX), MAX_SCORE);
    assert_int_equal(score_add(MAX_SCORE - 1, 2), MAX_SCORE);
}

static void targets_fill_the_empty_places_and_each_score_pushes_out_the_lowest(void **state)
{
    ScoreTable real = {};
    Standings standings = standings_with_targets(&real, &tiny_duel);
    assert_int_equal(standings.table.entries[0].score, 1000);
    assert_int_equal(standings.table.entries[5].score, 400);
    assert_int_equal(standings.table.entries[TABLE_PLACES - 1].score, 200);
    score_table_insert(&real, &scoring_points, 1000);
    score_table_insert(&real, &scoring_points, 5);
    standings = standings_with_targets(&real, &tiny_duel);
    assert_int_equal(standings_place_of(&standings, 0), 1);
    assert_int_equal(standings_place_of(&standings, 1), TABLE_PLACES - 1);
    assert_int_equal(standings.table.entries[TABLE_PLACES - 2].score, 270);
    fill_table(&real, 1, "ZOE");
    standings = standings_with_targets(&real, &tiny_duel);
    assert_memory_equal(&standings.table, &real, sizeof real);
}

static void a_first_score_is_saved_at_once_and_is_a_record_only_above_the_targets(void **state)
{
    for (int presses = 9; presses <= 11; presses += 2) {
        Rig *rig = visits_rig("tiny-duel", 1);
        visits_play_tiny(rig, presses);
        ScreenView view = view_of(rig);
        assert_int_equal(SCORE_TABLE(&rig->disk.scores, SOLO)->count, 1);
        assert_int_equal(score_table_best(SCORE_TABLE(&rig->disk.scores, SOLO)),
                         cabinet_summary(&rig->cabinet).score);
        assert_int_equal(rig->disk.audits.lifetime[AUDIT_PLAYS], 1);
        assert_int_equal(rig->disk.credits.in_play, 0);
        assert_int_equal(tables_is_new_record(&view, &rig->cabinet.visit.turn.result),
                         presses > 10);
        free(rig);
    }
}

static void a_game_that_nobody_touched_is_not_ranked(void **state)
{
    Rig *rig = visits_rig("tiny-duel", 1);
    visits_start(rig);
    assert_true(rig_wait_for(rig, SCREEN_SCORES, 2 * TICKS_PER_MINUTE));
    assert_int_equal(cabinet_summary(&rig->cabinet).score, 60);
    assert_int_equal(SCORE_TABLE(&rig->disk.scores, SOLO)->count, 0);
    assert_int_equal(SCORE_TABLE(&rig->cabinet.today, SOLO)->count, 0);
    assert_int_equal(rig->cabinet.records[0].score, 0);
    assert_int_equal(rig->disk.audits.lifetime[AUDIT_ABANDONED_GAMES], 1);
    assert_int_equal(rig->disk.audits.lifetime[AUDIT_PLAYS], 0);
    free(rig);
}

static void an_ordinary_player_signs_today_when_the_top_ten_is_out_of_reach(void **state)
{
    Rig *rig = visits_rig("tiny-duel", 1);
    fill_table(SCORE_TABLE(&rig->cabinet.saved.scores, SOLO), 50'000, "ZOE");
    visits_play_tiny(rig, 2);
    ScreenView view = view_of(rig);
    assert_string_equal(tables_placing(&view, &rig->cabinet.visit.turn.result).text, "1ST TODAY");
    visits_wait_to_sign(rig);
    visits_type(rig, "BEA");
    assert_string_equal(SCORE_TABLE(&rig->cabinet.today, SOLO)->entries[0].initials, "BEA");
    assert_string_equal(SCORE_TABLE(&rig->disk.scores, SOLO)->entries[0].initials, "ZOE");
    assert_int_equal(rig->cabinet.records[0].score, 0);
    rig_cut_power(rig, nullptr);
    assert_int_equal(SCORE_TABLE(&rig->cabinet.today, SOLO)->count, 0);
    free(rig);
}

static void the_next_to_beat_is_the_nearest_entry_above_the_score(void **state)
{
    Rig *rig = visits_rig("tiny-duel", 1);
    ScoreTable *today = SCORE_TABLE(&rig->cabinet.today, SOLO);
    score_table_insert(today, &scoring_points, 150);
    memcpy(today->entries[0].initials, "BEA", INITIALS_LENGTH);
    visits_start(rig);
    assert_string_equal(to_beat(rig).name, "BEA");
    visits_press_a(rig, 0, 2);
    assert_string_equal(to_beat(rig).name, "TARGET");
    assert_int_equal(to_beat(rig).score, 200);
    visits_press_a(rig, 0, 9);
    assert_int_equal(to_beat(rig).score, 0);
    free(rig);

    rig = visits_rig("tiny-race", 1);
    visits_start(rig);
    rig_wait(rig, 5 * TICKS_PER_SECOND);
    assert_int_equal(to_beat(rig).score, 100);
    free(rig);
}

static void names_are_hidden_when_initials_are_off_or_they_are_blocked(void **state)
{
    Settings settings = rig_coin_settings();
    const ScoreEntry entry = {100, "ZOE", "BEA"};
    assert_string_equal(tables_entry_name(&settings, &entry).text, "ZOE+BEA");
    strcpy(settings.cabinet.blocked_initials, "xyz, bea");
    assert_string_equal(tables_entry_name(&settings, &entry).text, "ZOE+---");
    settings.cabinet.initials = false;
    assert_string_equal(tables_entry_name(&settings, &entry).text, "---+---");
}

static void a_contest_deals_one_seed_and_leaves_the_other_tables_alone(void **state)
{
    Rig *rig = visits_rig("tiny-duel", 2);
    Contests *contests = &rig->cabinet.saved.contests;
    contests_start(contests, &(Contest){.name = "Cup", .difficulty = DIFFICULTY_HARD, .seed = 77});
    for (int presses = 3; presses <= 4; presses++) {
        visits_play_tiny(rig, presses);
        assert_int_equal(rig->cabinet.visit.game.setup.seed, 77);
        assert_int_equal(rig->cabinet.visit.game.setup.difficulty, DIFFICULTY_HARD);
        visits_wait_to_sign(rig);
        visits_type(rig, presses == 4 ? "BEA" : "ADA");
        assert_true(rig_wait_for(rig, SCREEN_ATTRACT, TICKS_PER_MINUTE));
    }
    assert_int_equal(rig->cabinet.screens.attract.page, ATTRACT_CONTEST);
    assert_int_equal(rig->disk.contests.current.table.count, 2);
    assert_memory_equal(&rig->disk.scores, &(Scores){}, sizeof(Scores));
    assert_memory_equal(&rig->cabinet.today, &(Scores){}, sizeof(Scores));
    assert_false(contests_cover(contests, 0, 2) || contests_cover(contests, 1, 1));
    contests_end(contests);
    assert_false(contests_cover(contests, 0, 1));
    assert_string_equal(contests_on_show(contests)->table.entries[0].initials, "BEA");
    rig_draw(rig);
    contests->shows_winner = false;
    assert_null(contests_on_show(contests));
    rig_draw(rig);
    free(rig);
}

static void the_newest_contests_results_are_kept(void **state)
{
    static Contests contests;
    for (uint32_t seed = 0; seed <= MAX_PAST_CONTESTS + 1; seed++)
        contests_start(&contests, &(Contest){.seed = seed, .table.count = 1});
    assert_int_equal(contests.past_count, MAX_PAST_CONTESTS);
    assert_int_equal(contests.past[0].seed, MAX_PAST_CONTESTS);
    assert_int_equal(contests.past[MAX_PAST_CONTESTS - 1].seed, 1);
    contests_end(&contests);
    assert_null(contests_on_show(&contests));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_keeps_the_best_ten_with_ties_below),
        cmocka_unit_test(times_rank_least_first_and_print_as_minutes),
        cmocka_unit_test(targets_fill_the_empty_places_and_each_score_pushes_out_the_lowest),
        cmocka_unit_test(a_first_score_is_saved_at_once_and_is_a_record_only_above_the_targets),
        cmocka_unit_test(a_game_that_nobody_touched_is_not_ranked),
        cmocka_unit_test(an_ordinary_player_signs_today_when_the_top_ten_is_out_of_reach),
        cmocka_unit_test(the_next_to_beat_is_the_nearest_entry_above_the_score),
        cmocka_unit_test(names_are_hidden_when_initials_are_off_or_they_are_blocked),
        cmocka_unit_test(a_contest_deals_one_seed_and_leaves_the_other_tables_alone),
        cmocka_unit_test(the_newest_contests_results_are_kept),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
