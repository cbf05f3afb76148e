#include "games/sandtris/match.h"
#include "support/grain_layouts.h"
#include "support/unit.h"

static Match match;

static void run(int ticks)
{
    static const PlayerInput nothing[MAX_PLAYERS];
    WellEvents events[MAX_PLAYERS];
    for (int tick = 0; tick < ticks; tick++)
        sandtris_match_tick(&match, nothing, events);
}

static void run_until(MatchPhase phase)
{
    for (int ticks = 0; match.phase != phase; ticks++) {
        assert_true(ticks < 1000);
        run(1);
    }
}

static void start(int players)
{
    sandtris_match_start(
        &match, MODE_VERSUS,
        &(GameSetup){
            .seed = 3, .players = players, .difficulty = DIFFICULTY_NORMAL, .options = {true}});
    run_until(PHASE_PLAYING);
}

static void lay_clear(int player, int rows)
{
    grains_layer(&match.wells[player].sand, GRID_HEIGHT - rows, rows, 5);
}

/* A single column of grey stands in for a full well, which would be slow to drain. */
static void doom(int player)
{
    Well *well = &match.wells[player];
    grains_fill(&well->sand, (Rect){0, 0, 1, GRID_HEIGHT}, GRAIN_GREY);
    well->overflow_ticks = OVERFLOW_TICKS;
}

static void lose_round(int player)
{
    run_until(PHASE_PLAYING);
    doom(player);
    run(1);
    assert_int_equal(match.phase, PHASE_ENDING);
    run(ENDING_TICKS);
}

static void both_get_the_same_pieces_whatever_they_do(void **state)
{
    Piece seen[MAX_PLAYERS][16] = {};
    start(2);
    for (int tick = 0; tick < 1200; tick++) {
        PlayerInput inputs[MAX_PLAYERS] = {{.pressed = tick % 100 ? 0 : BUTTON_A, .roll_x = 9}};
        WellEvents events[MAX_PLAYERS];
        sandtris_match_tick(&match, inputs, events);
        for (int player = 0; player < MAX_PLAYERS; player++)
            seen[player][match.wells[player].falling.dealer.dealt] =
                match.wells[player].falling.piece;
    }
    int slower = match.wells[1].falling.dealer.dealt;
    assert_in_range(slower, 5, match.wells[0].falling.dealer.dealt - 3);
    assert_memory_equal(seen[0], seen[1], (slower + 1) * sizeof(Piece));
}

static void a_clear_queues_grey_sand_which_pours_after_a_warning(void **state)
{
    start(2);
    lay_clear(0, 10);
    while (!match.queues[1].grains)
        run(1);
    assert_int_equal(match.queues[1].grains, 940 * 30 / 100);
    run(4 * TICKS_PER_SECOND - 1);
    assert_int_equal(grains_count(&match.wells[1].sand, GRAIN_GREY), 0);
    run(1);
    assert_true(grains_count(&match.wells[1].sand, GRAIN_GREY) > 0);
    run(300);
    assert_int_equal(grains_count(&match.wells[1].sand, GRAIN_GREY), 282);
    assert_int_equal(grains_count(&match.wells[0].sand, GRAIN_GREY), 0);
    assert_int_equal(match.queues[1].grains, 0);
}

static void a_clear_cancels_its_own_queue_and_sends_the_rest(void **state)
{
    for (int rows = 10; rows <= 30; rows += 20) {
        start(2);
        lay_clear(0, 20);
        run(CHECK_TICKS);
        lay_clear(1, rows);
        run(CHECK_TICKS);
        assert_int_equal(match.queues[0].grains, rows == 30 ? 282 : 0);
        assert_int_equal(match.queues[1].grains, rows == 10 ? 282 : 0);
    }
}

static void equal_clears_on_one_tick_favour_nobody(void **state)
{
    start(2);
    lay_clear(0, 10);
    lay_clear(1, 10);
    run(CHECK_TICKS);
    assert_int_equal(match.wells[1].clears, 1);
    assert_int_equal(match.queues[0].grains + match.queues[1].grains, 0);
}

static void grey_dissolves_only_where_it_touches_a_clear_and_scores_nothing(void **state)
{
    start(2);
    lay_clear(0, 2);
    grains_layer(&match.wells[0].sand, GRID_HEIGHT - 12, 10, GRAIN_GREY);
    run(CHECK_TICKS + CLEAR_TICKS);
    assert_int_equal(grains_count(&match.wells[0].sand, GRAIN_GREY), 6 * GRID_WIDTH);
    assert_int_equal(match.queues[1].grains, 2 * GRID_WIDTH * 30 / 100);
}

static void attacks_grow_after_90_seconds(void **state)
{
    assert_int_equal(sandtris_attack_size(1000, 90 * TICKS_PER_SECOND), 300);
    assert_int_equal(sandtris_attack_size(1000, 120 * TICKS_PER_SECOND), 1200);
    assert_int_equal(sandtris_attack_size(MAX_SCORE, INT32_MAX), ATTACK_MOST_QUEUED);
}

static void the_rival_plays_and_the_second_stick_does_not(void **state)
{
    start(1);
    static Match meddled;
    meddled = match;
    WellEvents events[MAX_PLAYERS];
    for (int tick = 0; tick < 400; tick++)
        sandtris_match_tick(&meddled, (PlayerInput[]){{0}, {.pressed = BUTTON_A, .roll_x = 90}},
                            events);
    run(400);
    assert_true(sandtris_match_hash(&match, HASH_START) ==
                sandtris_match_hash(&meddled, HASH_START));
    assert_true(match.wells[1].falling.aim != match.wells[0].falling.aim);
}

static void only_the_first_rival_waits_for_a_player_who_does_not_drop(void **state)
{
    for (int round = 0; round < 2; round++) {
        start(1);
        if (round)
            lose_round(1);
        run(1500);
        int ahead = match.wells[1].falling.dealer.dealt - match.wells[0].falling.dealer.dealt;
        assert_int_equal(ahead > 1, round);
    }
}

static void the_first_rival_is_careless_only_while_the_player_drops(void **state)
{
    start(1);
    run(10);
    assert_true(match.rival.profile.lapse_percent < 5);
    sandtris_match_tick(&match, (PlayerInput[MAX_PLAYERS]){{.pressed = BUTTON_A}},
                        (WellEvents[MAX_PLAYERS]){});
    run(600);
    assert_true(match.rival.profile.lapse_percent > 50);
    run(600);
    assert_true(match.rival.profile.lapse_percent < 5);
}

static void the_ladder_gets_harder_pays_more_and_has_a_top(void **state)
{
    start(1);
    BotProfile last = {.lapse_percent = 101, .aim_error = 99};
    for (int rival = 0; rival < RIVAL_COUNT; rival++) {
        assert_true(sandtris_match_status(&match).can_join);
        assert_true(match.rival.profile.lapse_percent < last.lapse_percent);
        assert_true(match.rival.profile.aim_error < last.aim_error);
        last = match.rival.profile;
        lose_round(1);
    }
    GameStatus status = sandtris_match_status(&match);
    assert_true(status.over);
    assert_false(status.can_join);
    assert_int_equal(status.score, 5000 * (1 + 2 + 3 + 4 + 5));
}

static void losing_to_a_rival_ends_the_game_with_the_players_own_score(void **state)
{
    start(1);
    lose_round(1);
    match.wells[1].score = 90000;
    lose_round(0);
    GameStatus status = sandtris_match_status(&match);
    assert_true(status.over);
    assert_int_equal(status.score, 5000);
    assert_int_equal(status.scorer, 0);
    assert_int_equal(status.players, 1);
}

static void a_challenge_starts_from_zero_and_the_winner_of_two_rounds_scores(void **state)
{
    start(1);
    lose_round(1);
    run(600);
    sandtris_match_join(&match, 1);
    assert_int_equal(sandtris_match_status(&match).players, 2);
    assert_false(sandtris_match_status(&match).can_join);
    assert_int_equal(region_count(&match.wells[0].sand.filled), 0);
    assert_int_equal(match.wells[0].score, 0);
    assert_int_equal(match.wells[1].score, 0);
    lose_round(0);
    lose_round(1);
    assert_false(sandtris_match_status(&match).over);
    match.wells[0].score = 90000;
    lose_round(0);
    assert_true(sandtris_match_status(&match).over);
    assert_int_equal(sandtris_match_status(&match).scorer, 1);
    assert_int_equal(sandtris_match_status(&match).score, 10000);
}

static void a_dead_heat_goes_to_neither_and_is_played_again(void **state)
{
    start(2);
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        run_until(PHASE_PLAYING);
        doom(1);
        lose_round(0);
    }
    assert_false(sandtris_match_status(&match).over);
    assert_int_equal(match.wins[0] + match.wins[1], 0);
    assert_int_equal(sandtris_match_status(&match).score, 0);
}

static void grey_sand_waits_while_a_well_clears_or_drains(void **state)
{
    start(2);
    Well *well = &match.wells[0];
    AttackQueue queue = {.grains = 50};
    well->clear_ticks_left = 1;
    assert_int_equal(sandtris_attack_pour(&queue, well), 0);
    well->clear_ticks_left = 0;
    well->drain_ticks_left = 1;
    assert_int_equal(sandtris_attack_pour(&queue, well), 0);
    well->drain_ticks_left = 0;
    assert_true(sandtris_attack_pour(&queue, well) > 0);
}

static void a_match_takes_no_more_players_than_wells_and_reports_nothing_stale(void **state)
{
    sandtris_match_start(&match, MODE_CLASSIC, &(GameSetup){.players = 2});
    assert_int_equal(sandtris_match_status(&match).players, 1);
    WellEvents events[MAX_PLAYERS] = {{.landed = true}, {.landed = true}};
    sandtris_match_tick(&match, (PlayerInput[MAX_PLAYERS]){}, events);
    assert_false(events[0].landed || events[1].landed);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_get_the_same_pieces_whatever_they_do),
        cmocka_unit_test(a_clear_queues_grey_sand_which_pours_after_a_warning),
        cmocka_unit_test(a_clear_cancels_its_own_queue_and_sends_the_rest),
        cmocka_unit_test(equal_clears_on_one_tick_favour_nobody),
        cmocka_unit_test(grey_dissolves_only_where_it_touches_a_clear_and_scores_nothing),
        cmocka_unit_test(attacks_grow_after_90_seconds),
        cmocka_unit_test(the_rival_plays_and_the_second_stick_does_not),
        cmocka_unit_test(only_the_first_rival_waits_for_a_player_who_does_not_drop),
        cmocka_unit_test(the_first_rival_is_careless_only_while_the_player_drops),
        cmocka_unit_test(the_ladder_gets_harder_pays_more_and_has_a_top),
        cmocka_unit_test(losing_to_a_rival_ends_the_game_with_the_players_own_score),
        cmocka_unit_test(a_challenge_starts_from_zero_and_the_winner_of_two_rounds_scores),
        cmocka_unit_test(a_dead_heat_goes_to_neither_and_is_played_again),
        cmocka_unit_test(grey_sand_waits_while_a_well_clears_or_drains),
        cmocka_unit_test(a_match_takes_no_more_players_than_wells_and_reports_nothing_stale),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
