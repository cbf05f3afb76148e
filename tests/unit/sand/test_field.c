#include "support/fields.h"
#include "support/plain_field.h"
#include "support/unit.h"

constexpr int FLOOR = FIELD_HEIGHT - 1;

static Field field;
static PlainField plain;

static int reset(void **state)
{
    field_start(&field, 42);
    return 0;
}

static void step(int times)
{
    for (int i = 0; i < times; i++)
        field_step(&field);
}

static void step_both()
{
    field_step(&field);
    plain_field_step(&plain);
    assert_true(plain_field_equal(&plain, &field));
}

static void the_grid_is_400_by_225_and_walled_with_rock(void **state)
{
    assert_int_equal(fields_count(&field, (Rect){-9, -9, 500, 300}, FIELD_EMPTY), 400 * 225);
    const Point outside[] = {{-1, 0}, {400, 0}, {0, -1}, {0, 225}};
    for (int i = 0; i < COUNT_OF(outside); i++)
        assert_false(field_put(&field, outside[i].x, outside[i].y, FIELD_SAND));
}

static void rock_neither_moves_nor_changes(void **state)
{
    field_put(&field, 50, 50, FIELD_ROCK);
    assert_false(field_put(&field, 50, 50, FIELD_SAND));
    assert_false(field_put(&field, 50, 50, FIELD_EMPTY));
    step(5);
    assert_int_equal(field_at(&field, 50, 50), FIELD_ROCK);
}

static void a_column_falls_as_one_a_cell_a_step(void **state)
{
    fields_fill(&field, (Rect){70, 10, 1, 5}, FIELD_SAND);
    step(7);
    assert_int_equal(fields_count(&field, (Rect){70, 17, 1, 5}, FIELD_SAND), 5);
}

static void a_bit_is_drawn_only_when_both_diagonals_are_free(void **state)
{
    fields_fill(&field, (Rect){63, FLOOR, 2, 1}, FIELD_ROCK);
    fields_fill(&field, (Rect){63, FLOOR - 1, 2, 1}, FIELD_SAND);
    step(1);
    assert_int_equal(field_at(&field, 62, FLOOR), FIELD_SAND);
    assert_int_equal(field_at(&field, 65, FLOOR), FIELD_SAND);
    assert_int_equal(field.rng.state, 42);

    const uint32_t states[] = {1083814273, 378494188, 2479403867};
    for (int i = 0; i < COUNT_OF(states); i++) {
        int x = 100 + 10 * i;
        field_put(&field, x, FLOOR, FIELD_ROCK);
        field_put(&field, x, FLOOR - 1, FIELD_SAND);
        step(1);
        assert_int_equal(field.rng.state, states[i]);
        assert_int_equal(field_at(&field, states[i] >> 31 ? x + 1 : x - 1, FLOOR), FIELD_SAND);
    }
}

/* Two grains want one hole, and the one that is scanned first gets it. */
static void even_rows_scan_rightwards_and_odd_rows_leftwards(void **state)
{
    for (int y = 100; y <= 111; y += 11) {
        fields_fill(&field, (Rect){10, y + 1, 2, 1}, FIELD_ROCK);
        fields_fill(&field, (Rect){13, y + 1, 2, 1}, FIELD_ROCK);
        field_put(&field, 11, y, FIELD_SAND);
        field_put(&field, 13, y, FIELD_SAND);
        step(1);
        assert_int_equal(field_at(&field, y % 2 ? 11 : 13, y), FIELD_SAND);
        assert_int_equal(field_at(&field, y % 2 ? 13 : 11, y), FIELD_EMPTY);
    }
}

static void a_poured_heap_keeps_its_grains_leans_neither_way_and_sleeps(void **state)
{
    int poured = 0;
    for (int tick = 0; tick < 2500; tick++, step(1))
        poured += field_put(&field, 200, 160, FIELD_SAND);
    step(150);
    assert_int_equal(fields_count_sand(&field), poured);
    int left = fields_count(&field, (Rect){0, 0, 200, FIELD_HEIGHT}, FIELD_SAND);
    int right = fields_count(&field, (Rect){201, 0, 199, FIELD_HEIGHT}, FIELD_SAND);
    assert_in_range(abs(left - right), 0, poured / 25);
    for (int y = 0; y < FLOOR; y++)
        assert_false(field.awake[y]);
}

static void sand_neither_spills_nor_sticks_at_the_edges(void **state)
{
    fields_fill(&field, (Rect){0, 100, 2, 50}, FIELD_SAND);
    fields_fill(&field, (Rect){398, 100, 2, 50}, FIELD_SAND);
    step(300);
    assert_int_equal(fields_count_sand(&field), 200);
    assert_int_equal(fields_count(&field, (Rect){0, 0, 400, 210}, FIELD_SAND), 0);

    for (int i = 0; i < 30; i++)
        field_scroll(&field, (FieldColumn){.ground = FIELD_HEIGHT});
    step(60);
    assert_int_equal(fields_count_sand(&field), 100);
    assert_in_range(fields_count(&field, (Rect){400, 0, 30, FIELD_HEIGHT}, FIELD_SAND), 10, 50);
}

static void the_step_equals_a_plain_scan_on_random_boards(void **state)
{
    static const int mixes[][2] = {{2, 0},  {25, 0},  {50, 0},  {75, 0}, {97, 0},
                                   {40, 3}, {20, 20}, {60, 10}, {8, 45}};
    for (int i = 0; i < COUNT_OF(mixes); i++) {
        fields_scatter(&field, (uint32_t)i, mixes[i][0], mixes[i][1]);
        plain_field_copy(&plain, &field);
        for (int tick = 0; tick < 40; tick++)
            step_both();
    }
}

static void scribble(Rng *rng)
{
    int x = field.left + rng_between(rng, -4, FIELD_WIDTH + 4);
    int y = rng_between(rng, -4, FIELD_HEIGHT + 4);
    FieldCell cell = rng_chance(rng, 4) ? FIELD_ROCK : rng_bit(rng) ? FIELD_SAND : FIELD_EMPTY;
    for (int i = 0; i < 64; i++)
        assert_int_equal(field_put(&field, x + i % 8, y + i / 8, cell),
                         plain_field_put(&plain, x + i % 8, y + i / 8, cell));
}

static void it_stays_equal_through_scrolling_painting_and_erasing(void **state)
{
    Rng rng = {7};
    fields_scatter(&field, 3, 15, 1);
    plain_field_copy(&plain, &field);
    for (int tick = 0; tick < 600; tick++) {
        scribble(&rng);
        scribble(&rng);
        for (int columns = rng_below(&rng, 3); columns > 0; columns--) {
            FieldColumn column = {.ground = (uint8_t)rng_between(&rng, 190, FIELD_HEIGHT)};
            if (tick % 100 < 20)
                column = (FieldColumn){column.ground, 120, 140};
            field_scroll(&field, column);
            plain_field_scroll(&plain, column);
        }
        step_both();
    }
}

static void the_comparison_and_the_hash_notice_one_grain(void **state)
{
    field_scroll(&field, (FieldColumn){.ground = 200});
    plain_field_copy(&plain, &field);
    Hash before = field_hash(&field, HASH_START);
    field_put(&field, 400, 199, FIELD_SAND);
    assert_false(plain_field_equal(&plain, &field));
    assert_true(field_hash(&field, HASH_START) != before);
}

static void a_grain_is_at_rest_exactly_when_the_cone_below_it_is_full(void **state)
{
    for (int x = 0; x < FIELD_WIDTH; x += 21) {
        field_start(&field, 1);
        fields_heap(&field, (Point){x, FLOOR - 20});
        assert_true(field_is_at_rest(&field, x, FLOOR - 20));
        assert_false(field_is_at_rest(&field, x, FLOOR - 21));
        field_put(&field, x < 200 ? x + 20 : x - 20, FLOOR, FIELD_EMPTY);
        assert_false(field_is_at_rest(&field, x, FLOOR - 20));
        assert_true(field_is_at_rest(&field, x, FLOOR - 19));
    }
}

static void scrolling_back_restores_the_earlier_columns_and_keeps_the_later_ones(void **state)
{
    static Field earlier, later;
    fields_scatter(&earlier, 3, 30, 30);
    later = earlier;
    for (int i = 0; i < 300; i++)
        field_scroll(&later, (FieldColumn){.ground = (uint8_t)(100 + i % 70)});
    field_step(&later);
    field = later;
    for (int left = 259; left >= 0; left -= 37) {
        field_scroll_back(&field, &earlier, left);
        for (int i = 0; i < FIELD_WIDTH * FIELD_HEIGHT; i += 7) {
            Point at = {left + i % FIELD_WIDTH, i / FIELD_WIDTH};
            assert_int_equal(field_at(&field, at.x, at.y),
                             field_at(at.x < FIELD_WIDTH ? &earlier : &later, at.x, at.y));
        }
    }
    field.rng = earlier.rng;
    assert_int_equal(field_hash(&field, HASH_START), field_hash(&earlier, HASH_START));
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
        TEST(a_grain_is_at_rest_exactly_when_the_cone_below_it_is_full),
        TEST(scrolling_back_restores_the_earlier_columns_and_keeps_the_later_ones),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
