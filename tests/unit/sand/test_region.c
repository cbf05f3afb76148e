#include <string.h>

#include "support/grain_layouts.h"
#include "support/unit.h"

static GrainGrid grid;
static Region found;

static int reset(void **state)
{
    memset(&grid, 0, sizeof grid);
    return 0;
}

/* A breadth-first search, one cell at a time. */
static void plain_flood(Region *seen, int colour, Point from)
{
    static Point queue[4 * GRID_WIDTH * GRID_HEIGHT + 1];
    int end = 0;
    queue[end++] = from;
    for (int next = 0; next < end; next++) {
        Point at = queue[next];
        if (!rect_contains((Rect){0, 0, GRID_WIDTH, GRID_HEIGHT}, at) ||
            grain_colour(grid.grains[at.y][at.x]) != colour || mask_has(&seen->rows[at.y], at.x))
            continue;
        mask_flip(&seen->rows[at.y], at.x);
        queue[end++] = (Point){at.x - 1, at.y};
        queue[end++] = (Point){at.x + 1, at.y};
        queue[end++] = (Point){at.x, at.y - 1};
        queue[end++] = (Point){at.x, at.y + 1};
    }
}

static void floods_equal_a_plain_search_on_random_boards(void **state)
{
    Rng rng = {7};
    for (int percent = 50; percent <= 100; percent += 5) {
        grains_scatter(&grid, &rng, percent, 1);
        Region plain = {};
        for (int y = 0; y < GRID_HEIGHT; y++)
            plain_flood(&plain, 1, (Point){GRID_WIDTH - 1, y});
        region_from_column(&found, grain_grid_colour(&grid, 1), GRID_WIDTH - 1);
        assert_memory_equal(&found, &plain, sizeof plain);

        Point cell = {percent - 40, percent};
        grains_fill(&grid, (Rect){cell.x, cell.y, 1, 1}, 1);
        plain = (Region){};
        plain_flood(&plain, 1, cell);
        region_from_cell(&found, grain_grid_colour(&grid, 1), cell);
        assert_memory_equal(&found, &plain, sizeof plain);
    }
}

static void a_group_needs_both_walls(void **state)
{
    grains_fill(&grid, (Rect){0, 100, GRID_WIDTH - 1, 5}, 1);
    grains_fill(&grid, (Rect){1, 120, GRID_WIDTH - 1, 5}, 1);
    assert_int_equal(region_spanning(&found, &grid, 100), 0);
    grains_fill(&grid, (Rect){50, 105, 1, 15}, 1);
    assert_int_equal(region_spanning(&found, &grid, 100), 1);
    assert_int_equal(region_count(&found), grains_count(&grid, 1));
}

static void corners_and_a_single_wedged_grain_keep_groups_apart(void **state)
{
    grains_fill(&grid, (Rect){0, 100, 64, 5}, 1);
    grains_fill(&grid, (Rect){64, 105, 30, 5}, 1);
    assert_int_equal(region_spanning(&found, &grid, 100), 0);
    grains_fill(&grid, (Rect){64, 104, 1, 1}, 2);
    assert_int_equal(region_spanning(&found, &grid, 100), 0);
    grains_fill(&grid, (Rect){64, 104, 1, 1}, 1);
    assert_int_equal(region_spanning(&found, &grid, 100), 1);
}

static void each_group_is_counted_by_itself(void **state)
{
    grains_layer(&grid, 10, 1, 1);
    grains_layer(&grid, 12, 1, 1);
    grains_layer(&grid, 20, 2, 1);
    grains_layer(&grid, 22, 2, 5);
    grains_layer(&grid, 24, 2, 1);
    assert_int_equal(region_spanning(&found, &grid, 100), 3);
    assert_int_equal(region_count(&found), 6 * GRID_WIDTH);
}

static void shade_and_reach_do_not_matter_and_grey_joins_nothing(void **state)
{
    grains_layer(&grid, 100, 10, GRAIN_GREY);
    assert_int_equal(region_spanning(&found, &grid, 100), 0);
    for (uint32_t cell = 0; cell < 2 * GRID_WIDTH; cell++)
        grain_grid_set(&grid, cell % GRID_WIDTH, cell / GRID_WIDTH,
                       grain_from_noise(3, hash_noise(cell)));
    assert_int_equal(region_spanning(&found, &grid, 100), 1);
}

static void growing_stops_at_the_walls(void **state)
{
    grains_fill(&grid, (Rect){GRID_WIDTH - 1, GRID_HEIGHT - 1, 1, 1}, 1);
    grains_fill(&grid, (Rect){0, 0, 1, 1}, 1);
    grains_fill(&grid, (Rect){64, 50, 1, 1}, 1);
    found = grid.filled;
    region_grow(&found, nullptr);
    assert_int_equal(region_count(&found), 3 + 3 + 5);
}

#define TEST(name) cmocka_unit_test_setup(name, reset)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(floods_equal_a_plain_search_on_random_boards),
        TEST(a_group_needs_both_walls),
        TEST(corners_and_a_single_wedged_grain_keep_groups_apart),
        TEST(each_group_is_counted_by_itself),
        TEST(shade_and_reach_do_not_matter_and_grey_joins_nothing),
        TEST(growing_stops_at_the_walls),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
