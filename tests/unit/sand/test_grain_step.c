#include <stdlib.h>
#include <string.h>

#include "sand/grain_step.h"
#include "support/grain_layouts.h"
#include "support/unit.h"

constexpr int FLOOR = GRID_HEIGHT - 1;

static GrainGrid grid;
static Rng rng;

static int reset(void **state)
{
    memset(&grid, 0, sizeof grid);
    rng.state = 1;
    return 0;
}

static void assert_masks_match_cells()
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            int colour = grain_colour(grid.grains[y][x]);
            assert_true(mask_has(&grid.filled.rows[y], x) == (colour != 0));
            assert_true(!colour || mask_has(&grain_grid_colour(&grid, colour)->rows[y], x));
        }
    int coloured = 0;
    for (int colour = 1; colour <= GRAIN_GREY; colour++)
        coloured += grains_count(&grid, colour);
    assert_int_equal(coloured, region_count(&grid.filled));
}

static void the_field_is_94_by_153(void **state)
{
    assert_int_equal(COUNT_OF(grid.grains[0]), 94);
    assert_int_equal(COUNT_OF(grid.grains), 153);
}

static void a_column_falls_together_one_cell_a_step(void **state)
{
    grains_fill(&grid, (Rect){70, 10, 1, 3}, 1);
    grain_step(&grid, &rng);
    Rect bounds = region_bounds(&grid.filled);
    assert_memory_equal(&bounds, (&(Rect){70, 11, 1, 3}), sizeof bounds);
}

/* Whether a grain on a shelf rolls off an edge that far away, across the seam between words. */
static bool rolls_off(int reach, int distance, int side)
{
    reset(nullptr);
    int x = side > 0 ? 63 : 64;
    grains_layer(&grid, FLOOR, 1, 1);
    grain_grid_set(&grid, x + side * distance, FLOOR, 0);
    grain_grid_set(&grid, x, FLOOR - 1, grain_make(2, 5, reach));
    grains_settle(&grid, &rng);
    return grid.grains[FLOOR][x + side * distance] == grain_make(2, 5, reach);
}

static void a_grain_rolls_as_far_as_its_reach_and_keeps_its_looks(void **state)
{
    for (int reach = 1; reach <= 3; reach++)
        for (int distance = 1; distance <= 4; distance++) {
            assert_int_equal(rolls_off(reach, distance, 1), distance <= reach);
            assert_int_equal(rolls_off(reach, distance, -1), distance <= reach);
        }
}

static void a_roll_needs_an_empty_path(void **state)
{
    grains_layer(&grid, FLOOR, 1, 1);
    grain_grid_set(&grid, 13, FLOOR, 0);
    grain_grid_set(&grid, 10, FLOOR - 1, grain_make(2, 0, 3));
    grain_grid_set(&grid, 11, FLOOR - 1, grain_make(3, 0, 1));
    grains_settle(&grid, &rng);
    assert_int_equal(grid.grains[FLOOR][13], 0);
}

static void most_grains_reach_one_and_some_of_the_fine_colours_two_or_three(void **state)
{
    int counts[GRAIN_MAX_REACH + 1] = {};
    for (uint32_t i = 0; i < 1000; i++) {
        int colour = 1 + i % 4;
        int reach = grain_reach(grain_from_noise(colour, hash_noise(i)));
        assert_in_range(reach, 1, grain_colour_is_fine(colour) ? 3 : 1);
        counts[reach]++;
    }
    assert_true(counts[1] > 600 && counts[2] > 30 && counts[3] > 30);
}

static void the_shuffle_gives_a_contested_cell_to_either_side_alike(void **state)
{
    int left_wins = 0;
    for (uint32_t trial = 0; trial < 600; trial++) {
        reset(nullptr);
        rng.state = hash_noise(trial);
        grains_fill(&grid, (Rect){38, FLOOR, 5, 1}, 1);
        grain_grid_set(&grid, 40, FLOOR, 0);
        grain_grid_set(&grid, 39, FLOOR - 1, grain_make(2, 0, 1));
        grain_grid_set(&grid, 41, FLOOR - 1, grain_make(3, 0, 1));
        grains_settle(&grid, &rng);
        left_wins += grain_colour(grid.grains[FLOOR][40]) == 2;
    }
    assert_in_range(left_wins, 270, 330);
}

static void drop_block(int x, int y, int colour)
{
    for (int cell = 0; cell < 256; cell++)
        grain_grid_set(&grid, x + cell % 16, y + cell / 16,
                       grain_from_noise(colour, hash_noise(rng_next(&rng))));
}

static int count_left_of_middle(int colour)
{
    int count = 0;
    for (int y = 0; y < GRID_HEIGHT; y++)
        count += mask_count(mask_and(grain_grid_colour(&grid, colour)->rows[y], mask_first(47)));
    return count;
}

static void piles_are_uneven_yet_favour_neither_side(void **state)
{
    constexpr int TRIALS = 60;
    int lean = 0;
    int uneven = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        memset(&grid, 0, sizeof grid);
        drop_block(39, GRID_HEIGHT - 16, 1);
        grains_settle(&grid, &rng);
        lean += count_left_of_middle(1) - 128;
        uneven += count_left_of_middle(1) != 128;
    }
    assert_true(abs(lean) < TRIALS);
    assert_true(uneven > TRIALS / 2);
}

static void a_block_on_a_pile_takes_about_100_steps_to_rest(void **state)
{
    constexpr int BLOCKS = 20;
    int steps = 0;
    for (int block = 0; block < BLOCKS; block++) {
        drop_block(rng_below(&rng, GRID_WIDTH - 16), grain_grid_summit(&grid) - 16, 1 + block % 4);
        steps += grains_settle(&grid, &rng);
    }
    assert_in_range(steps / BLOCKS, 70, 130);
}

static void a_block_splits_on_a_peak_and_stays_together_in_a_dip(void **state)
{
    for (int row = 0; row < 30; row++)
        grains_fill(&grid, (Rect){46 - row, GRID_HEIGHT - 30 + row, 2 + 2 * row, 1}, 1);
    drop_block(39, GRID_HEIGHT - 46, 2);
    grains_settle(&grid, &rng);
    assert_in_range(count_left_of_middle(2), 100, 156);
    assert_true(region_bounds(grain_grid_colour(&grid, 2)).width > 60);

    reset(nullptr);
    for (int row = 0; row < 30; row++) {
        grains_fill(&grid, (Rect){0, GRID_HEIGHT - 30 + row, 17 + row, 1}, 1);
        grains_fill(&grid, (Rect){77 - row, GRID_HEIGHT - 30 + row, 17 + row, 1}, 1);
    }
    drop_block(39, GRID_HEIGHT - 24, 2);
    grains_settle(&grid, &rng);
    assert_true(region_bounds(grain_grid_colour(&grid, 2)).width < 32);
}

static void grains_are_conserved_and_rest_draws_no_random_numbers(void **state)
{
    int kinds[256] = {};
    grains_scatter(&grid, &rng, 30, GRAIN_GREY);
    for (int cell = 0; cell < GRID_WIDTH * GRID_HEIGHT; cell++)
        kinds[grid.grains[cell / GRID_WIDTH][cell % GRID_WIDTH]]++;
    grains_settle(&grid, &rng);
    for (int cell = 0; cell < GRID_WIDTH * GRID_HEIGHT; cell++)
        kinds[grid.grains[cell / GRID_WIDTH][cell % GRID_WIDTH]]--;
    assert_memory_equal(kinds, (int[256]){}, sizeof kinds);
    assert_masks_match_cells();

    uint32_t before = rng.state;
    grains_assert_step_is_plain(&grid, &rng);
    assert_int_equal(rng.state, before);
}

static void it_equals_the_plain_rule_on_random_boards_with_random_edits(void **state)
{
    for (int percent = 3; percent < 100; percent += 24) {
        grains_scatter(&grid, &rng, percent, GRAIN_GREY);
        for (int step = 0; step < 60; step++) {
            if (step == 30)
                grains_settle(&grid, &rng);
            int x = rng_below(&rng, GRID_WIDTH);
            int y = rng_below(&rng, GRID_HEIGHT);
            grain_grid_set(&grid, x, y, step % 3 ? 0 : grain_make(1, 0, 3));
            grains_assert_step_is_plain(&grid, &rng);
        }
        assert_masks_match_cells();
    }
}

static void only_sand_that_stands_on_the_floor_is_supported(void **state)
{
    grains_fill(&grid, (Rect){70, FLOOR - 2, 1, 3}, 1);
    grains_fill(&grid, (Rect){70, FLOOR - 6, 2, 3}, 1);
    grains_fill(&grid, (Rect){0, 0, 1, GRID_HEIGHT}, 1);
    Region supported;
    int tops[GRID_WIDTH];
    grain_grid_supported(&grid, &supported);
    grain_grid_surface(&grid, tops);
    assert_int_equal(region_count(&supported), 3 + GRID_HEIGHT);
    assert_int_equal(tops[0], 0);
    assert_int_equal(tops[70], FLOOR - 2);
    assert_int_equal(tops[71], GRID_HEIGHT);
}

static void a_grain_squeezed_into_a_full_column_moves_next_door(void **state)
{
    grains_fill(&grid, (Rect){0, 0, 2, GRID_HEIGHT}, 1);
    grain_grid_squeeze_in(&grid, 0, 50, grain_make(2, 0, 1));
    assert_int_equal(grain_colour(grid.grains[FLOOR][2]), 2);
}

#define TEST(name) cmocka_unit_test_setup(name, reset)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(the_field_is_94_by_153),
        TEST(a_column_falls_together_one_cell_a_step),
        TEST(a_grain_rolls_as_far_as_its_reach_and_keeps_its_looks),
        TEST(a_roll_needs_an_empty_path),
        TEST(most_grains_reach_one_and_some_of_the_fine_colours_two_or_three),
        TEST(the_shuffle_gives_a_contested_cell_to_either_side_alike),
        TEST(piles_are_uneven_yet_favour_neither_side),
        TEST(a_block_on_a_pile_takes_about_100_steps_to_rest),
        TEST(a_block_splits_on_a_peak_and_stays_together_in_a_dip),
        TEST(grains_are_conserved_and_rest_draws_no_random_numbers),
        TEST(it_equals_the_plain_rule_on_random_boards_with_random_edits),
        TEST(only_sand_that_stands_on_the_floor_is_supported),
        TEST(a_grain_squeezed_into_a_full_column_moves_next_door),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
