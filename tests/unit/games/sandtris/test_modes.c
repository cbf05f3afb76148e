/* What each mode promises: a safe start, a lesson, an end, a true tip, and its own rule. */
#include <string.h>

#include "games/sandtris/music.h"
#include "games/sandtris/sandtris.h"
#include "support/grain_layouts.h"
#include "support/sandtris_players.h"
#include "support/unit.h"

static const GameKind *const kinds[MODE_COUNT] = {
    &sandtris_classic, &sandtris_speeding, &sandtris_versus, &sandtris_timed, &sandtris_sprint};

static Game game;
static SandtrisState *const sandtris = (SandtrisState *)game.state;
static Match *const match = &((SandtrisState *)game.state)->match;
static Well *const well = &((SandtrisState *)game.state)->match.wells[0];

static const PlayerInput fidget = {.held = BUTTON_UP, .pressed = BUTTON_UP};

static void start_with(SandtrisMode mode, GameSetup setup)
{
    game.setup = setup;
    kinds[mode]->start(game.state, kinds[mode]->mode, &setup);
}

static void start(SandtrisMode mode, int safe_ticks)
{
    GameSetup setup = sandtris_test_setup(1);
    setup.safe_ticks = safe_ticks;
    start_with(mode, setup);
}

static GameStatus status()
{
    return kinds[match->mode]->status(game.state);
}

static void run(int ticks, PlayerInput input)
{
    for (int tick = 0; tick < ticks; tick++)
        kinds[match->mode]->tick(game.state, (PlayerInput[MAX_PLAYERS]){input}, &(Cues){});
}

static void empty_the_well()
{
    grain_grid_remove(&well->sand, &well->sand.filled);
}

/* Plays one tick on which the well tops out. A thin column stands in for a full well. */
static void top_out(Well *full, int colour)
{
    grains_fill(&full->sand, (Rect){0, 0, 3, GRID_HEIGHT}, colour);
    full->overflow_ticks = OVERFLOW_TICKS;
    run(1, (PlayerInput){.roll_x = ROLL_PER_CELL});
}

static void clear_once()
{
    empty_the_well();
    grains_layer(&well->sand, GRID_HEIGHT - 2, 2, 5);
    run(CHECK_TICKS + CLEAR_TICKS, (PlayerInput){.roll_x = 10});
}

static void a_well_drains_up_to_the_last_safe_tick_and_is_lost_on_the_next(void **state)
{
    for (int i = 0; i < 2 * MODE_COUNT; i++) {
        bool safe = i % 2;
        start((SandtrisMode)(i / 2), 200);
        run(safe ? 199 : 200, fidget);
        top_out(well, 2);
        assert_int_equal(well->lost, !safe && match->mode != MODE_TIMED);
        if (well->lost)
            continue;
        assert_string_equal(sandtris->feedback.wells[0].missing.text,
                            "Red did not reach the right wall.");
        run(DRAIN_TICKS, fidget);
        assert_int_equal(region_count(&well->sand.filled), 0);
        run(NEXT_PIECE_TICKS, fidget);
        assert_int_equal(well->falling.state, PIECE_OFFERED);
    }
}

static void the_rival_has_no_safe_start_and_a_drain_cancels_grey_sand(void **state)
{
    start(MODE_VERSUS, 1000);
    run(READY_TICKS, fidget);
    match->queues[0].grains = 500;
    top_out(well, 2);
    assert_int_equal(match->queues[0].grains, 0);
    top_out(&match->wells[1], 2);
    assert_int_equal(match->wins[0], 1);
}

static void a_masher_gets_the_whole_safe_start_in_every_mode(void **state)
{
    for (SandtrisMode mode = 0; mode < MODE_COUNT; mode++) {
        GameSetup setup = sandtris_test_setup(mode);
        setup.difficulty = DIFFICULTY_HARD;
        start_with(mode, setup);
        Newcomer masher = newcomer_start(NEWCOMER_MASHER, mode);
        int drains = 0;
        while (match->ticks < setup.safe_ticks) {
            run(1, newcomer_think(&masher));
            drains += well->drain_ticks_left == DRAIN_TICKS;
        }
        assert_false(well->lost);
        assert_true(drains > 0);
    }
}

static void an_abandoned_game_ends_within_93_seconds_even_if_its_well_never_fills(void **state)
{
    const PlayerInput stuck = {.held = BUTTON_A | BUTTON_FINGER, .aiming = true, .aim_x = 47};
    for (int i = 0; i <= MODE_COUNT; i++) {
        GameSetup setup = sandtris_test_setup(9);
        setup.options[OPTION_DROP_TIMER] = false;
        setup.players = i < MODE_COUNT ? 1 : 2;
        start_with(i < MODE_COUNT ? (SandtrisMode)i : MODE_VERSUS, setup);
        for (int seconds = 0; !status().over; seconds++) {
            assert_true(seconds < 93);
            run(TICKS_PER_SECOND, i % 2 ? (PlayerInput){} : stuck);
            for (int player = 0; player < setup.players; player++)
                memset(&match->wells[player].sand, 0, sizeof well->sand);
        }
        assert_true(match->abandoned);
        assert_int_equal(status().unranked, i >= MODE_SPRINT);
    }
}

static void either_player_keeps_a_match_from_being_abandoned(void **state)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        start_with(MODE_VERSUS, (GameSetup){.players = 2});
        run(READY_TICKS, fidget);
        match->idle_ticks = ABANDONED_TICKS - 1;
        PlayerInput inputs[MAX_PLAYERS] = {};
        inputs[player] = fidget;
        sandtris_versus.tick(game.state, inputs, &(Cues){});
        run(10, (PlayerInput){});
        assert_int_equal(match->phase, PHASE_PLAYING);
    }
}

static void the_follower_clears_within_20_seconds_with_every_control(void **state)
{
    for (int i = 0; i < MODE_COUNT * HAND_KINDS; i++) {
        start_with((SandtrisMode)(i / HAND_KINDS), sandtris_test_setup((uint32_t)i));
        Follower follower = follower_start(i % HAND_KINDS, (uint32_t)i);
        while (!well->clears) {
            assert_true(match->ticks < 20 * TICKS_PER_SECOND);
            run(1, follower_think(&follower, &game));
        }
        run(1, fidget);
        assert_false(sandtris->feedback.wells[0].guide.shown);
        assert_in_range(well->score, CLEAR_LEAST_GRAINS, 5 * 256);
    }
}

static void there_is_no_lesson_without_a_safe_start_except_in_sprint(void **state)
{
    for (SandtrisMode mode = 0; mode < MODE_COUNT; mode++) {
        start(mode, 0);
        assert_int_equal(sandtris->feedback.wells[0].guide.shown, mode == MODE_SPRINT);
    }
}

static void the_lessons_arrow_follows_the_path_from_either_wall(void **state)
{
    start(MODE_CLASSIC, 100);
    assert_int_equal(sandtris_advice_guide(well).arrow, 16);
    grains_fill(&well->sand, (Rect){0, GRID_HEIGHT - 1, 30, 1}, LESSON_COLOUR);
    assert_int_equal(sandtris_advice_guide(well).arrow, 43);
    grains_fill(&well->sand, (Rect){60, GRID_HEIGHT - 1, 34, 1}, LESSON_COLOUR);
    Guide guide = sandtris_advice_guide(well);
    assert_true(guide.gap_left == 30 && guide.gap_end == 60 && guide.arrow == 47);
    well->blocks_since_clear = LESSON_PIECES;
    assert_false(sandtris_advice_guide(well).shown);
}

static void what_was_missing_is_true_of_the_colour_that_came_nearest(void **state)
{
    start(MODE_CLASSIC, 0);
    grains_layer(&well->sand, 150, 3, GRAIN_GREY);
    assert_string_equal(sandtris_advice_missing(&well->sand).text, "No colour touched a wall.");
    grains_fill(&well->sand, (Rect){0, 149, 20, 1}, 2);
    grains_fill(&well->sand, (Rect){64, 149, 30, 1}, 4);
    assert_string_equal(sandtris_advice_missing(&well->sand).text,
                        "Blue did not reach the left wall.");
    grains_fill(&well->sand, (Rect){80, 148, 14, 1}, 2);
    assert_string_equal(sandtris_advice_missing(&well->sand).text,
                        "Red had both walls, but a gap between.");
    grains_layer(&well->sand, 140, 1, 3);
    assert_string_equal(sandtris_advice_missing(&well->sand).text,
                        "Green needed more grains to clear.");
}

static void assert_tip_starts(const char *words)
{
    assert_null(status().tip);
    run(ENDING_TICKS, fidget);
    assert_true(status().over);
    assert_memory_equal(status().tip, words, strlen(words));
}

static void the_tip_tells_how_that_game_ended(void **state)
{
    start(MODE_CLASSIC, 0);
    top_out(well, 2);
    assert_tip_starts("There was still room by the right wall.");
    start(MODE_CLASSIC, 0);
    top_out(well, GRAIN_GREY);
    assert_tip_starts("100% of your sand was grey.");
    start(MODE_CLASSIC, 0);
    grains_fill(&well->sand, (Rect){90, 50, 4, GRID_HEIGHT - 50}, 2);
    top_out(well, 2);
    assert_tip_starts("Red had both walls");
    start(MODE_CLASSIC, 0);
    match->idle_ticks = ABANDONED_TICKS;
    run(1, (PlayerInput){});
    assert_tip_starts("No block was moved.");
}

/* The players' scores spread widely, so this sums a few games. `make balance` gives the medians. */
static void aim_earns_twice_what_blind_play_does_and_good_aim_six_times(void **state)
{
    constexpr Skill BLIND = SKILL_NOVICE; /* the blind player takes the novice's place */
    static Bot bot;
    uint32_t totals[SKILL_COUNT] = {};
    for (int i = 0; i < 3 * 3; i++) {
        Skill skill = (Skill)(i % 3);
        start_with(i / 3 == 2 ? MODE_SPEEDING
                   : i / 3    ? MODE_TIMED
                              : MODE_CLASSIC,
                   sandtris_test_setup(1));
        sandtris_classic.bot_start(bot.state, &(BotSetup){.skill = skill});
        for (int ticks = 0; !status().over && match->ticks < TIMED_TICKS;)
            run(1, skill == BLIND ? wall_to_wall_think(&ticks, &game)
                                  : sandtris_classic.bot_think(bot.state, game.state));
        totals[skill] += status().score;
    }
    assert_true(totals[SKILL_AVERAGE] >= 2 * totals[BLIND]);
    assert_true(totals[SKILL_GOOD] >= 6 * totals[BLIND]);
}

static void the_first_rival_loses_to_a_player_who_never_drops_only_through_clears(void **state)
{
    for (uint32_t seed = 0; seed < 3; seed++) {
        start_with(MODE_VERSUS, sandtris_test_setup(seed));
        for (int ticks = 0; match->phase < PHASE_ENDING;)
            run(1, seed ? never_drop_think(&ticks, &game) : (PlayerInput){});
        assert_true(!match->wells[1].lost || (seed && well->clears > 0));
    }
}

static void timed_lasts_two_minutes_less_ten_seconds_for_each_top_out(void **state)
{
    for (int top_outs = 0; top_outs <= 2; top_outs += 2) {
        start(MODE_TIMED, 100);
        top_out(well, 2);
        run(DRAIN_TICKS, fidget);
        for (int i = 0; i < top_outs; i++) {
            top_out(well, 2);
            run(DRAIN_TICKS, fidget);
        }
        clear_once();
        clear_once();
        while (match->phase == PHASE_PLAYING)
            run(1, fidget);
        assert_int_equal(match->ticks, (120 - 10 * top_outs) * TICKS_PER_SECOND);
        run(1, fidget);
        assert_int_equal(well->falling.state, PIECE_ABSENT);
        assert_tip_starts(top_outs ? "Topping out cost you 20 seconds."
                                   : "Your best chain was x2.");
        assert_true(status().score > 0 && !status().unranked);
    }
}

static void sprint_is_ranked_by_its_time_only_once_the_tenth_clear_is_made(void **state)
{
    start(MODE_SPRINT, 0);
    for (int clear = 0; clear < 10; clear++) {
        assert_true(status().unranked);
        clear_once();
    }
    int ticks = 10 * CHECK_TICKS + 9 * CLEAR_TICKS;
    assert_tip_starts("That took 0 blocks.");
    assert_false(status().unranked);
    assert_int_equal(status().score, ticks * 100 / 60);
    assert_true(sandtris_sprint.scoring->lower_is_better);

    start(MODE_SPRINT, 0);
    top_out(well, 2);
    run(ENDING_TICKS, fidget);
    assert_true(status().over && status().unranked);
}

static void sprint_deals_everyone_the_same_blocks_and_sand(void **state)
{
    Hash hashes[2];
    for (int i = 0; i < 2; i++) {
        start_with(MODE_SPRINT,
                   (GameSetup){.seed = 5 + (uint32_t)i, .players = 1, .safe_ticks = 900 * i});
        for (int ticks = 0; ticks < 900;)
            run(1, wall_to_wall_think(&ticks, &game));
        hashes[i] = sandtris_well_hash(well, HASH_START);
    }
    assert_true(hashes[0] == hashes[1]);
}

static void each_mode_has_its_own_song_whose_arrangement_moves_on_with_the_level(void **state)
{
    for (SandtrisMode mode = 0; mode < MODE_COUNT; mode++) {
        for (SandtrisMode other = 0; other < mode; other++)
            assert_string_not_equal(kinds[mode]->song->parts[0].steps,
                                    kinds[other]->song->parts[0].steps);
        start(mode, 0);
        assert_ptr_equal(status().song, kinds[mode]->song);
        well->clears = 2 * CLEARS_PER_LEVEL;
        match->round = mode == MODE_VERSUS;
        run(3 * SKY_CHANGE_TICKS, fidget);
        assert_ptr_equal(status().song, &kinds[mode]->song[1]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_well_drains_up_to_the_last_safe_tick_and_is_lost_on_the_next),
        cmocka_unit_test(the_rival_has_no_safe_start_and_a_drain_cancels_grey_sand),
        cmocka_unit_test(a_masher_gets_the_whole_safe_start_in_every_mode),
        cmocka_unit_test(an_abandoned_game_ends_within_93_seconds_even_if_its_well_never_fills),
        cmocka_unit_test(either_player_keeps_a_match_from_being_abandoned),
        cmocka_unit_test(the_follower_clears_within_20_seconds_with_every_control),
        cmocka_unit_test(there_is_no_lesson_without_a_safe_start_except_in_sprint),
        cmocka_unit_test(the_lessons_arrow_follows_the_path_from_either_wall),
        cmocka_unit_test(what_was_missing_is_true_of_the_colour_that_came_nearest),
        cmocka_unit_test(the_tip_tells_how_that_game_ended),
        cmocka_unit_test(aim_earns_twice_what_blind_play_does_and_good_aim_six_times),
        cmocka_unit_test(the_first_rival_loses_to_a_player_who_never_drops_only_through_clears),
        cmocka_unit_test(timed_lasts_two_minutes_less_ten_seconds_for_each_top_out),
        cmocka_unit_test(sprint_is_ranked_by_its_time_only_once_the_tenth_clear_is_made),
        cmocka_unit_test(sprint_deals_everyone_the_same_blocks_and_sand),
        cmocka_unit_test(each_mode_has_its_own_song_whose_arrangement_moves_on_with_the_level),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
