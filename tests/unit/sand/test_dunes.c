#include "support/grids.h"
#include "support/plain_dunes.h"
#include "support/unit.h"

constexpr int FLOOR = DUNES_HEIGHT - 1;

static Dunes dunes;
static PlainDunes plain;

static int reset(void **state)
{
    dunes_start(&dunes, 42);
    return 0;
}

static void step(int times)
{
    for (int i = 0; i < times; i++)
        dunes_step(&dunes);
}

static void step_both()
{
    dunes_step(&dunes);
    plain_dunes_step(&plain);
    assert_true(plain_dunes_equal(&plain, &dunes));
}

static void the_grid_is_400_by_225_and_walled_with_rock(void **state)
{
    assert_int_equal(grids_count(&dunes, (Rect){-9, -9, 500, 300}, DUNES_EMPTY), 400 * 225);
    const Point outside[] = {{-1, 0}, {400, 0}, {0, -1}, {0, 225}};
    for (int i = 0; i < COUNT_OF(outside); i++)
        assert_false(dunes_put(&dunes, outside[i].x, outside[i].y, DUNES_SAND));
}

static void rock_neither_moves_nor_changes(void **state)
{
    dunes_put(&dunes, 50, 50, DUNES_ROCK);
    assert_false(dunes_put(&dunes, 50, 50, DUNES_SAND));
    assert_false(dunes_put(&dunes, 50, 50, DUNES_EMPTY));
    step(5);
    assert_int_equal(dunes_at(&dunes, 50, 50), DUNES_ROCK);
}

static void a_column_falls_as_one_a_cell_a_step(void **state)
{
    grids_fill(&dunes, (Rect){70, 10, 1, 5}, DUNES_SAND);
    step(7);
    assert_int_equal(grids_count(&dunes, (Rect){70, 17, 1, 5}, DUNES_SAND), 5);
}

static void a_bit_is_drawn_only_when_both_diagonals_are_free(void **state)
{
    grids_fill(&dunes, (Rect){63, FLOOR, 2, 1}, DUNES_ROCK);
    grids_fill(&dunes, (Rect){63, FLOOR - 1, 2, 1}, DUNES_SAND);
    step(1);
    assert_int_equal(dunes_at(&dunes, 62, FLOOR), DUNES_SAND);
    assert_int_equal(dunes_at(&dunes, 65, FLOOR), DUNES_SAND);
    assert_int_equal(dunes.rng.state, 42);

    const uint32_t states[] = {1083814273, 378494188, 2479403867};
    for (int i = 0; i < COUNT_OF(states); i++) {
        int x = 100 + 10 * i;
        dunes_put(&dunes, x, FLOOR, DUNES_ROCK);
        dunes_put(&dunes, x, FLOOR - 1, DUNES_SAND);
        step(1);
        assert_int_equal(dunes.rng.state, states[i]);
        assert_int_equal(dunes_at(&dunes, states[i] >> 31 ? x + 1 : x - 1, FLOOR), DUNES_SAND);
    }
}

/* Two grains want one hole, and the one that is scanned first gets it. */
static void even_rows_scan_rightwards_and_odd_rows_leftwards(void **state)
{
    for (int y = 100; y <= 111; y += 11) {
        grids_fill(&dunes, (Rect){10, y + 1, 2, 1}, DUNES_ROCK);
        grids_fill(&dunes, (Rect){13, y + 1, 2, 1}, DUNES_ROCK);
        dunes_put(&dunes, 11, y, DUNES_SAND);
        dunes_put(&dunes, 13, y, DUNES_SAND);
        step(1);
        assert_int_equal(dunes_at(&dunes, y % 2 ? 11 : 13, y), DUNES_SAND);
        assert_int_equal(dunes_at(&dunes, y % 2 ? 13 : 11, y), DUNES_EMPTY);
    }
}

static void a_poured_heap_keeps_its_grains_leans_neither_way_and_sleeps(void **state)
{
    int poured = 0;
    for (int tick = 0; tick < 2500; tick++, step(1))
        poured += dunes_put(&dunes, 200, 160, DUNES_SAND);
    step(150);
    assert_int_equal(grids_count_sand(&dunes), poured);
    int left = grids_count(&dunes, (Rect){0, 0, 200, DUNES_HEIGHT}, DUNES_SAND);
    int right = grids_count(&dunes, (Rect){201, 0, 199, DUNES_HEIGHT}, DUNES_SAND);
    assert_in_range(abs_int(left - right), 0, poured / 25);
    for (int y = 0; y < FLOOR; y++)
        assert_false(dunes.awake[y]);
}

static void sand_neither_spills_nor_sticks_at_the_edges(void **state)
{
    grids_fill(&dunes, (Rect){0, 100, 2, 50}, DUNES_SAND);
    grids_fill(&dunes, (Rect){398, 100, 2, 50}, DUNES_SAND);
    step(300);
    assert_int_equal(grids_count_sand(&dunes), 200);
    assert_int_equal(grids_count(&dunes, (Rect){0, 0, 400, 210}, DUNES_SAND), 0);

    for (int i = 0; i < 30; i++)
        dunes_scroll(&dunes, (DunesColumn){.ground = DUNES_HEIGHT});
    step(60);
    assert_int_equal(grids_count_sand(&dunes), 100);
    assert_in_range(grids_count(&dunes, (Rect){400, 0, 30, DUNES_HEIGHT}, DUNES_SAND), 10, 50);
}

static void the_step_equals_a_plain_scan_on_random_boards(void **state)
{
    static const int mixes[][2] = {{2, 0},  {25, 0},  {50, 0},  {75, 0}, {97, 0},
                                   {40, 3}, {20, 20}, {60, 10}, {8, 45}};
    for (int i = 0; i < COUNT_OF(mixes); i++) {
        grids_scatter(&dunes, (uint32_t)i, mixes[i][0], mixes[i][1]);
        plain_dunes_copy(&plain, &dunes);
        for (int tick = 0; tick < 40; tick++)
            step_both();
    }
}

static void scribble(Rng *rng)
{
    int x = dunes.left + rng_between(rng, -4, DUNES_WIDTH + 4);
    int y = rng_between(rng, -4, DUNES_HEIGHT + 4);
    DunesCell cell = rng_chance(rng, 4) ? DUNES_ROCK : rng_bit(rng) ? DUNES_SAND : DUNES_EMPTY;
    for (int i = 0; i < 64; i++)
        assert_int_equal(dunes_put(&dunes, x + i % 8, y + i / 8, cell),
                         plain_dunes_put(&plain, x + i % 8, y + i / 8, cell));
}

static void it_stays_equal_through_scrolling_painting_and_erasing(void **state)
{
    Rng rng = {7};
    grids_scatter(&dunes, 3, 15, 1);
    plain_dunes_copy(&plain, &dunes);
    for (int tick = 0; tick < 600; tick++) {
        scribble(&rng);
        scribble(&rng);
        for (int columns = rng_below(&rng, 3); columns > 0; columns--) {
            DunesColumn column = {.ground = (uint8_t)rng_between(&rng, 190, DUNES_HEIGHT)};
            if (tick % 100 < 20)
                column = (DunesColumn){column.ground, 120, 140};
            dunes_scroll(&dunes, column);
            plain_dunes_scroll(&plain, column);
        }
        step_both();
    }
}

static void the_comparison_and_the_hash_notice_one_grain(void **state)
{
    dunes_scroll(&dunes, (DunesColumn){.ground = 200});
    plain_dunes_copy(&plain, &dunes);
    Hash before = dunes_hash(&dunes, HASH_START);
    dunes_put(&dunes, 400, 199, DUNES_SAND);
    assert_false(plain_dunes_equal(&plain, &dunes));
    assert_true(dunes_hash(&dunes, HASH_START) != before);
}

#define TEST(name) cmocka_unit_test_setup(name, reset)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(the_grid_is_400_by_225_and_walled_with_rock),
        TEST(rock_neither_moves_nor_changes),
        TEST(a_column_falls_as_one_a_cell_a_step),
        TEST(a_bit_is_drawn_only_when_both_diagonals_are_free),
        TEST(even_rows_scan_rightwards_and_odd_rows_leftwards),
        TEST(a_poured_heap_keeps_its_grains_leans_neither_way_and_sleeps),
        TEST(sand_neither_spills_nor_sticks_at_the_edges),
        TEST(the_step_equals_a_plain_scan_on_random_boards),
        TEST(it_stays_equal_through_scrolling_painting_and_erasing),
        TEST(the_comparison_and_the_hash_notice_one_grain),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
