#include "games/sandtris/well.h"
#include "support/grain_layouts.h"
#include "support/unit.h"

static Well well;
static bool topped_out;
static WellEvents last_clear;

static const PlayerInput nothing = {};
static const PlayerInput press_a = {.held = BUTTON_A, .pressed = BUTTON_A};
static const PlayerInput fidget = {.held = BUTTON_UP, .pressed = BUTTON_UP};

/* With a square of colour 1 on offer. */
static void start(SandtrisMode mode, bool drop_timer)
{
    sandtris_well_start(&well, (WellSetup){mode, DIFFICULTY_NORMAL, drop_timer, .seed = 1});
    topped_out = false;
    well.falling.piece = (Piece){SHAPE_SQUARE, 1, 0};
    well.falling.x = well.falling.aim - 8;
}

static void run(int ticks, PlayerInput input)
{
    for (int tick = 0; tick < ticks; tick++) {
        WellEvents events = sandtris_well_tick(&well, &input);
        topped_out |= events.topped_out;
        if (events.points)
            last_clear = events;
    }
}

static PlayerInput aim_at(int x)
{
    return (PlayerInput){.aiming = true, .aim_x = (int16_t)x};
}

/* Runs at least one tick, and returns how many. */
static int run_until(PieceState state, PlayerInput input)
{
    int ticks = 0;
    do {
        run(1, input);
        assert_true(++ticks < 3000);
    } while (well.falling.state != state);
    return ticks;
}

static void drop_and_land()
{
    run(1, press_a);
    run_until(PIECE_ABSENT, nothing);
}

/* Lays a band of colour 5 on the floor of an empty well, and returns its points without bonuses. */
static uint32_t clear_a_band()
{

    grain_grid_remove(&well.sand, &well.sand.filled);
    grains_layer(&well.sand, GRID_HEIGHT - 2, 2, 5);
    while (grains_count(&well.sand, 5))
        run(1, fidget);
    return last_clear.points;
}

static void every_shape_reaches_both_walls(void **state)
{
    for (PieceShape shape = 0; shape < SHAPE_COUNT; shape++) {
        start(MODE_CLASSIC, true);
        well.falling.piece.shape = shape;
        run(60, (PlayerInput){.held = BUTTON_LEFT});
        assert_int_equal(well.falling.x, 0);
        run(1, (PlayerInput){.roll_x = INT16_MAX});
        assert_int_equal(well.falling.x + sandtris_piece_size(well.falling.piece).width,
                         GRID_WIDTH);
        run(1, (PlayerInput){.roll_x = -ROLL_PER_CELL});
        assert_int_equal(well.falling.x + sandtris_piece_size(well.falling.piece).width,
                         GRID_WIDTH - 1);
    }
}

static void a_classic_piece_waits_then_falls_straight(void **state)
{
    start(MODE_CLASSIC, true);
    run(100, aim_at(20));
    assert_int_equal(well.falling.y, 0);
    run(1, press_a);
    run_until(PIECE_ABSENT, aim_at(80));
    Rect bounds = region_bounds(&well.sand.filled);
    assert_memory_equal(&bounds, (&(Rect){12, GRID_HEIGHT - 16, 16, 16}), sizeof bounds);
}

static void the_next_piece_comes_30_ticks_after_landing_while_sand_slides(void **state)
{
    start(MODE_CLASSIC, true);
    Piece promised = well.falling.next;
    drop_and_land();
    assert_int_equal(run_until(PIECE_OFFERED, nothing), 30);
    assert_false(grain_grid_is_at_rest(&well.sand));
    assert_memory_equal(&well.falling.piece, &promised, sizeof promised);
    run(20, (PlayerInput){.held = BUTTON_A});
    assert_int_equal(well.falling.state, PIECE_OFFERED);
}

static void a_drop_or_lift_up_to_10_ticks_early_is_kept_for_that_piece_only(void **state)
{
    for (int i = 0; i < 4; i++) {
        int early = i / 2 ? 11 : 10;
        start(MODE_CLASSIC, true);
        drop_and_land();
        run(NEXT_PIECE_TICKS - early - 1, nothing);
        run(1, i % 2 ? (PlayerInput){.held = BUTTON_FINGER, .pressed = BUTTON_FINGER} : nothing);
        run(1, i % 2 ? nothing : press_a);
        run(early, nothing);
        assert_int_equal(well.falling.state, early == 10 ? PIECE_DROPPED : PIECE_OFFERED);
        run(100, nothing);
        assert_int_equal(well.falling.state, PIECE_OFFERED);
    }
}

static void the_stick_repeat_charges_between_pieces(void **state)
{
    start(MODE_CLASSIC, true);
    run(1, aim_at(0));
    drop_and_land();
    run_until(PIECE_OFFERED, (PlayerInput){.held = BUTTON_RIGHT});
    int x = well.falling.x;
    run(1, (PlayerInput){.held = BUTTON_RIGHT});
    assert_int_equal(well.falling.x, x + 2);
}

static void the_timer_drops_a_piece_after_10_seconds_shrinking_to_3(void **state)
{
    start(MODE_CLASSIC, true);
    assert_int_equal(run_until(PIECE_DROPPED, fidget), 600);
    start(MODE_CLASSIC, true);
    well.clears = 20 * CLEARS_PER_LEVEL;
    assert_int_equal(run_until(PIECE_DROPPED, fidget), 180);
}

static void with_the_timer_off_a_piece_waits_until_it_is_abandoned(void **state)
{
    start(MODE_CLASSIC, false);
    run(2 * UNATTENDED_TICKS, fidget);
    assert_int_equal(run_until(PIECE_DROPPED, nothing), UNATTENDED_TICKS);
    run_until(PIECE_OFFERED, nothing);
    run(1, fidget);
    run(700, nothing);
    assert_int_equal(well.falling.dealer.dealt, 3);
}

static void a_speeding_piece_falls_by_itself_from_half_a_grain_a_tick_to_three(void **state)
{
    start(MODE_SPEEDING, true);
    run(20, nothing);
    assert_int_equal(falling_corner(&well.falling).y, 10);
    well.clears = 40 * CLEARS_PER_LEVEL;
    run(10, nothing);
    assert_int_equal(falling_corner(&well.falling).y, 40);
}

static void speeding_reaches_its_top_speed_by_the_hundredth_piece_at_any_level(void **state)
{
    assert_int_equal(sandtris_pace_at(MODE_SPEEDING, DIFFICULTY_NORMAL, 1, 70).fall_speed,
                     FIXED(0.5));
    assert_int_equal(sandtris_pace_at(MODE_SPEEDING, DIFFICULTY_NORMAL, 1, 85).fall_speed,
                     FIXED(1.75));
    assert_int_equal(sandtris_pace_at(MODE_SPEEDING, DIFFICULTY_NORMAL, 1, 100).fall_speed,
                     FIXED(3));
    assert_int_equal(sandtris_pace_at(MODE_SPEEDING, DIFFICULTY_NORMAL, 5, 500).fall_speed,
                     FIXED(3));
}

static void a_speeding_piece_drops_fast_and_still_follows(void **state)
{
    start(MODE_SPEEDING, true);
    run(1, press_a);
    assert_in_range(run_until(PIECE_ABSENT, aim_at(80)), 20, 26);
    assert_int_equal(region_bounds(&well.sand.filled).x, 72);
}

static void sand_blocks_a_sideways_flick_however_thin(void **state)
{
    start(MODE_SPEEDING, true);
    grains_fill(&well.sand, (Rect){60, 4, 1, 4}, 2);
    run(1, (PlayerInput){.roll_x = 40 * ROLL_PER_CELL});
    assert_int_equal(well.falling.x, 60 - 16);
}

static void grey_rain_does_not_pin_a_piece(void **state)
{
    start(MODE_VERSUS, true);
    grains_fill(&well.sand, (Rect){60, 4, 1, 4}, GRAIN_GREY);
    run(1, aim_at(80));
    assert_int_equal(well.falling.x, 72);
}

static void a_piece_lands_on_supported_sand(void **state)
{
    start(MODE_CLASSIC, true);
    grains_layer(&well.sand, 100, GRID_HEIGHT - 100, GRAIN_GREY);
    drop_and_land();
    assert_int_equal(region_bounds(grain_grid_colour(&well.sand, 1)).y, 100 - 16);
}

static void grains_in_mid_air_neither_shatter_a_piece_nor_are_lost(void **state)
{
    start(MODE_CLASSIC, true);
    for (int y = 20; y < 124; y += 4)
        grains_fill(&well.sand, (Rect){well.falling.x + y % 13, y, 1, 1}, 2);
    drop_and_land();
    assert_int_equal(region_bounds(grain_grid_colour(&well.sand, 1)).y, GRID_HEIGHT - 16);
    assert_int_equal(grains_count(&well.sand, 1), 256);
    assert_int_equal(grains_count(&well.sand, 2), 26);
}

static void a_clear_needs_100_grains(void **state)
{
    for (int extra = 5; extra <= 6; extra++) {
        start(MODE_CLASSIC, true);
        grains_layer(&well.sand, GRID_HEIGHT - 1, 1, 2);
        grains_fill(&well.sand, (Rect){10, GRID_HEIGHT - 2, extra, 1}, 2);
        run(60, nothing);
        assert_int_equal(well.clears, extra == 6);
    }
}

static void clears_are_checked_every_15_ticks_even_in_falling_sand(void **state)
{
    start(MODE_CLASSIC, true);
    grains_layer(&well.sand, 60, 2, 2);
    run(14, nothing);
    assert_int_equal(well.score, 0);
    run(1, nothing);
    assert_int_equal(well.clears, 1);
}

static void play_pauses_for_24_ticks_and_then_only_the_group_goes(void **state)
{
    start(MODE_SPEEDING, true);
    grains_layer(&well.sand, GRID_HEIGHT - 2, 2, 2);
    grains_fill(&well.sand, (Rect){3, 50, 2, 2}, 2);
    while (!well.score)
        run(1, nothing);
    Hash sand = grain_grid_hash(&well.sand, HASH_START);
    Fixed piece_y = well.falling.y;
    run(23, nothing);
    assert_true(grain_grid_hash(&well.sand, HASH_START) == sand);
    run(1, nothing);
    assert_int_equal(well.falling.y, piece_y);
    assert_int_equal(grains_count(&well.sand, 2), 4);
}

static void the_multiplier_climbs_to_10_and_levels_rise_with_clears(void **state)
{
    start(MODE_CLASSIC, false);
    int first_line = well_pace(&well).line;
    for (int clear = 1; clear <= 12; clear++) {
        assert_int_equal(clear_a_band(), 2 * GRID_WIDTH * min_int(clear, 10));
        assert_int_equal(well_level(&well), 1 + clear / 3);
    }
    assert_true(well_pace(&well).line > first_line);
}

static void a_classic_chain_lasts_three_pieces_however_long_they_take(void **state)
{
    for (int pieces = 3; pieces <= 4; pieces++) {
        start(MODE_CLASSIC, false);
        clear_a_band();
        run(2 * CHAIN_TICKS, fidget);
        for (int piece = 0; piece < pieces; piece++) {
            run_until(PIECE_OFFERED, aim_at(0));
            drop_and_land();
        }
        assert_int_equal(clear_a_band(), 2 * GRID_WIDTH * (pieces == 3 ? 2 : 1));
    }
}

static void a_speeding_chain_lasts_five_seconds(void **state)
{
    start(MODE_SPEEDING, true);
    clear_a_band();
    run(299, nothing);
    assert_int_equal(well.chain, 1);
    run(1, nothing);
    assert_int_equal(well.chain, 0);
}

static void the_score_stops_at_its_limit(void **state)
{
    start(MODE_CLASSIC, true);
    well.score = MAX_SCORE - 5;
    clear_a_band();
    assert_int_equal(well.score, MAX_SCORE);
}

static void fill_with_grey_from(int top)
{
    start(MODE_CLASSIC, false);
    grains_layer(&well.sand, top, GRID_HEIGHT - top, GRAIN_GREY);
}

static int normal_line()
{
    return sandtris_pace_at(MODE_CLASSIC, DIFFICULTY_NORMAL, 1, 0).line;
}

static void sand_resting_above_the_line_for_90_ticks_loses(void **state)
{
    fill_with_grey_from(normal_line());
    run(200, nothing);
    assert_false(topped_out);
    assert_int_equal(sandtris_well_danger(&well), 100);
    grains_fill(&well.sand, (Rect){5, normal_line() - 1, 1, 1}, 2);
    run(89, nothing);
    assert_false(topped_out);
    run(1, nothing);
    assert_true(topped_out);
}

static void sand_that_slides_back_under_the_line_does_not_lose(void **state)
{
    fill_with_grey_from(normal_line() + 32);
    grains_fill(&well.sand, (Rect){0, 0, 6, normal_line() + 32}, 2);
    run(1, nothing);
    assert_true(grain_grid_summit(&well.sand) < normal_line());
    run(600, nothing);
    assert_false(topped_out);
    assert_int_equal(well.overflow_ticks, 0);
}

static void a_pending_clear_saves_the_game_at_the_last_tick(void **state)
{
    fill_with_grey_from(normal_line() - 1);
    well.check_ticks = 5;
    run(89, nothing);
    grains_layer(&well.sand, normal_line() - 1, 2, 2);
    run(300, nothing);
    assert_false(topped_out);
    assert_int_equal(last_clear.points, 2 * GRID_WIDTH);
}

static void a_bonus_is_paid_for_exactly_what_it_names_times_the_level(void **state)
{
    static const struct {
        ClearFacts clear;
        Bonus bonus;
        uint32_t points;
    } cases[] = {
        {{.level = 2, .blocks = 3}, BONUS_FEW_BLOCKS, 200},
        {{.level = 1, .blocks = 1}, BONUS_FEW_BLOCKS, 100},
        {{.level = 2, .blocks = 4}, BONUS_FEW_BLOCKS, 0},
        {{.level = 2, .blocks = 0}, BONUS_FEW_BLOCKS, 0},
        {{.level = 3, .colours = 2}, BONUS_TWO_COLOURS, 900},
        {{.level = 3, .colours = 1}, BONUS_TWO_COLOURS, 0},
        {{.level = 4, .rescue = true}, BONUS_RESCUE, 2000},
        {{.level = 4}, BONUS_RESCUE, 0},
        {{.level = 2, .height = 30}, BONUS_LOW_SAND, 3000},
        {{.level = 2, .height = 41}, BONUS_LOW_SAND, 0},
        {{.level = 2, .grains_left = 255}, BONUS_EMPTIED, 10000},
        {{.level = 2, .grains_left = 256}, BONUS_EMPTIED, 0},
        {{.level = 1, .lesson = true}, BONUS_EMPTIED, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(sandtris_bonus_points(cases[i].bonus, &cases[i].clear), cases[i].points);
}

static void a_clear_that_empties_the_well_adds_its_bonuses_to_its_own_points(void **state)
{
    start(MODE_CLASSIC, false);
    clear_a_band();
    assert_int_equal(well.score, 2 * GRID_WIDTH + 40 * 150 + 5000);
}

static void a_clear_knows_its_blocks_and_what_it_leaves(void **state)
{
    start(MODE_CLASSIC, false);
    drop_and_land();
    run_until(PIECE_OFFERED, nothing);
    drop_and_land();
    grain_grid_remove(&well.sand, &well.sand.filled);
    grains_layer(&well.sand, GRID_HEIGHT - 20, 20, GRAIN_GREY);
    grains_layer(&well.sand, GRID_HEIGHT - 23, 3, 2);
    run(CHECK_TICKS, nothing);
    assert_int_equal(last_clear.clear.blocks, 2);
    assert_int_equal(last_clear.clear.height, 20 - CLEAR_GREY_DEPTH);
    assert_int_equal(last_clear.clear.grains_left, (20 - CLEAR_GREY_DEPTH) * GRID_WIDTH);
    assert_false(last_clear.clear.rescue);
    clear_a_band();
    assert_int_equal(last_clear.clear.blocks, 0);
}

static void a_cascade_counts_the_colours_that_clear_between_two_landings(void **state)
{
    start(MODE_CLASSIC, false);
    clear_a_band();
    clear_a_band();
    assert_int_equal(last_clear.clear.colours, 1);
    grains_layer(&well.sand, GRID_HEIGHT - 2, 2, 2);
    run(CHECK_TICKS + CLEAR_TICKS, nothing);
    assert_int_equal(last_clear.clear.colours, 2);
    drop_and_land();
    clear_a_band();
    assert_int_equal(last_clear.clear.colours, 1);
}

static void a_rescue_is_a_clear_that_brings_the_sand_back_under_the_line(void **state)
{
    for (int above = 6; above <= 7; above++) {
        fill_with_grey_from(normal_line() - above + 2);
        grains_layer(&well.sand, normal_line() - above, 2, 2);
        run(CHECK_TICKS, nothing);
        assert_int_equal(last_clear.clear.rescue, above == 6);
    }
}

static void a_piece_appears_only_where_there_is_room(void **state)
{
    fill_with_grey_from(4);
    well.falling.state = PIECE_ABSENT;
    run(60, nothing);
    assert_int_equal(well.falling.state, PIECE_ABSENT);
}

static void each_difficulty_is_harder_and_every_line_sinks_to_the_floor(void **state)
{
    for (SandtrisMode mode = MODE_CLASSIC; mode <= MODE_SPEEDING; mode++)
        for (Difficulty easier = DIFFICULTY_EASY; easier < DIFFICULTY_HARD; easier++) {
            Pace a = sandtris_pace_at(mode, easier, 5, 0);
            Pace b = sandtris_pace_at(mode, easier + 1, 5, 0);
            assert_true(mode == MODE_CLASSIC ? a.timer_ticks > b.timer_ticks
                                             : a.fall_speed < b.fall_speed);
            assert_true(a.line < b.line && a.fifth_colour_from > b.fifth_colour_from);
            assert_int_equal(sandtris_pace_at(mode, easier, 200, 0).line, GRID_HEIGHT - 4);
        }
    assert_int_equal(sandtris_pace_at(MODE_CLASSIC, DIFFICULTY_HARD, 1, 0).fifth_colour_from, 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_reaches_both_walls),
        cmocka_unit_test(a_classic_piece_waits_then_falls_straight),
        cmocka_unit_test(the_next_piece_comes_30_ticks_after_landing_while_sand_slides),
        cmocka_unit_test(a_drop_or_lift_up_to_10_ticks_early_is_kept_for_that_piece_only),
        cmocka_unit_test(the_stick_repeat_charges_between_pieces),
        cmocka_unit_test(the_timer_drops_a_piece_after_10_seconds_shrinking_to_3),
        cmocka_unit_test(with_the_timer_off_a_piece_waits_until_it_is_abandoned),
        cmocka_unit_test(a_speeding_piece_falls_by_itself_from_half_a_grain_a_tick_to_three),
        cmocka_unit_test(speeding_reaches_its_top_speed_by_the_hundredth_piece_at_any_level),
        cmocka_unit_test(a_speeding_piece_drops_fast_and_still_follows),
        cmocka_unit_test(sand_blocks_a_sideways_flick_however_thin),
        cmocka_unit_test(grey_rain_does_not_pin_a_piece),
        cmocka_unit_test(a_piece_lands_on_supported_sand),
        cmocka_unit_test(grains_in_mid_air_neither_shatter_a_piece_nor_are_lost),
        cmocka_unit_test(a_clear_needs_100_grains),
        cmocka_unit_test(clears_are_checked_every_15_ticks_even_in_falling_sand),
        cmocka_unit_test(play_pauses_for_24_ticks_and_then_only_the_group_goes),
        cmocka_unit_test(the_multiplier_climbs_to_10_and_levels_rise_with_clears),
        cmocka_unit_test(a_classic_chain_lasts_three_pieces_however_long_they_take),
        cmocka_unit_test(a_speeding_chain_lasts_five_seconds),
        cmocka_unit_test(the_score_stops_at_its_limit),
        cmocka_unit_test(sand_resting_above_the_line_for_90_ticks_loses),
        cmocka_unit_test(sand_that_slides_back_under_the_line_does_not_lose),
        cmocka_unit_test(a_pending_clear_saves_the_game_at_the_last_tick),
        cmocka_unit_test(a_bonus_is_paid_for_exactly_what_it_names_times_the_level),
        cmocka_unit_test(a_clear_that_empties_the_well_adds_its_bonuses_to_its_own_points),
        cmocka_unit_test(a_clear_knows_its_blocks_and_what_it_leaves),
        cmocka_unit_test(a_cascade_counts_the_colours_that_clear_between_two_landings),
        cmocka_unit_test(a_rescue_is_a_clear_that_brings_the_sand_back_under_the_line),
        cmocka_unit_test(a_piece_appears_only_where_there_is_room),
        cmocka_unit_test(each_difficulty_is_harder_and_every_line_sinks_to_the_floor),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
