#include "support/fields.h"
#include "support/unit.h"
#include "support/worlds.h"

constexpr int FLOOR = 185;
constexpr int WALL = 200;

static World world;
static Field flat;
static Walker walker;

static int reset(void **state)
{
    worlds_start_empty(&world);
    field_start(&flat, 1);
    fields_fill(&flat, (Rect){0, FLOOR, FIELD_WIDTH, 2}, FIELD_ROCK);
    walker = (Walker){.x = WALL - 10, .feet = fixed_from(FLOOR)};
    return 0;
}

static void walk(int steps)
{
    for (int step = 0; step < steps; step++)
        wizard_walker_move(&walker, &flat, 1);
}

static void idle(int ticks)
{
    worlds_run(&world, ticks, (PlayerInput){});
}

static void he_is_4_by_14_and_walks_at_column_150_at_1_2_cells_a_tick(void **state)
{
    idle(500);
    Rect box = walker_box(&world.walker);
    assert_int_equal(world_distance(&world), 600);
    assert_int_equal(wizard_world_score(&world), 60);
    assert_int_equal(box.x, 750);
    assert_int_equal(box.width, 4);
    assert_int_equal(box.height, 14);
    assert_in_range(box.y + box.height, 179, 191);
}

static void the_grid_starts_as_the_course_and_follows_it(void **state)
{
    for (int screen = 0; screen < 2; screen++, idle(300)) {
        for (int x = world_distance(&world); x < world_distance(&world) + FIELD_WIDTH; x++)
            assert_int_equal(fields_count(&world.field, (Rect){x, 0, 1, FIELD_HEIGHT}, FIELD_EMPTY),
                             wizard_terrain_dunes(NORMAL_RAMP, x));
    }
}

static void falling_sand_neither_blocks_him_nor_holds_him_up(void **state)
{
    fields_fill(&flat, (Rect){WALL - 20, FLOOR - 30, 50, 29}, FIELD_SAND);
    walker.feet = fixed_from(FLOOR - 30);
    walk(20);
    assert_int_equal(walker.x, WALL + 10);
    assert_int_equal(walker.feet, fixed_from(FLOOR));
}

static void gravity_is_0_4_and_he_lands_on_the_thinnest_ledge(void **state)
{
    fields_fill(&flat, (Rect){0, 120, FIELD_WIDTH, 1}, FIELD_ROCK);
    walker.feet = fixed_from(20);
    walk(3);
    assert_int_equal(walker.feet, fixed_from(20) + (1 + 2 + 3) * FIXED(0.4));
    walk(50);
    assert_int_equal(walker.feet, fixed_from(120));
}

static void sand_on_him_lifts_him_a_cell_a_step_until_his_hat_meets_rock(void **state)
{
    fields_fill(&flat, (Rect){walker.x - 5, FLOOR - 40, 14, 1}, FIELD_ROCK);
    fields_fill(&flat, (Rect){walker.x - 60, FLOOR - 39, 120, 39}, FIELD_SAND);
    walk(10);
    assert_int_equal(walker.feet, fixed_from(FLOOR - 10));
    assert_false(wizard_walker_is_wedged(&walker, &flat));
    walk(40);
    assert_int_equal(walker_box(&walker).y, FLOOR - 39);
    assert_true(wizard_walker_is_wedged(&walker, &flat));
}

static void he_passes_under_rock_only_where_he_fits(void **state)
{
    fields_fill(&flat, (Rect){WALL, 100, 5, FLOOR - 100 - 14}, FIELD_ROCK);
    fields_fill(&flat, (Rect){WALL + 30, 100, 5, FLOOR - 100 - 13}, FIELD_ROCK);
    walk(80);
    assert_int_equal(walker.x, WALL + 30 - 4);
}

static void a_wall_pushes_him_off_the_left_edge_at_scroll_speed(void **state)
{
    fields_fill(&world.field, (Rect){154, 100, 5, 125}, FIELD_ROCK);
    idle(50);
    assert_int_equal(world_lag(&world), 60);
    worlds_play(&world, nullptr, 400);
    assert_int_equal(world.fate, FATE_LEFT_BEHIND);
    assert_in_range(world_distance(&world), 154, 155);
}

static void he_wins_lost_ground_back_slowly(void **state)
{
    world.walker.x -= 50;
    idle(100);
    assert_in_range(world_lag(&world), 24, 26);
    idle(200);
    assert_int_equal(world_lag(&world), 0);
}

static void the_open_desert_never_stops_him(void **state)
{
    for (int x = 0; x < 2 * NORMAL_RAMP; x++)
        assert_true(
            wizard_terrain_dunes(NORMAL_RAMP, x) - wizard_terrain_dunes(NORMAL_RAMP, x + 1) <= 5);
}

static void he_climbs_5_and_not_6(void **state)
{
    for (int height = 5; height <= 6; height++) {
        reset(state);
        fields_fill(&flat, (Rect){WALL, FLOOR - height, 30, height}, FIELD_ROCK);
        walk(20);
        assert_int_equal(walker.blocked, height == 6);
        assert_int_equal(walker.x, height == 6 ? WALL - 4 : WALL + 10);
        assert_int_equal(fixed_floor(walker.feet), height == 6 ? FLOOR : FLOOR - 5);
    }
}

static void a_stream_of_sand_that_reaches_the_ground_is_no_wall(void **state)
{
    fields_fill(&flat, (Rect){WALL, FLOOR - 60, 7, 60}, FIELD_SAND);
    walk(20);
    assert_int_equal(walker.x, WALL + 10);
}

#define TEST(name) cmocka_unit_test_setup(name, reset)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(he_is_4_by_14_and_walks_at_column_150_at_1_2_cells_a_tick),
        TEST(the_grid_starts_as_the_course_and_follows_it),
        TEST(falling_sand_neither_blocks_him_nor_holds_him_up),
        TEST(gravity_is_0_4_and_he_lands_on_the_thinnest_ledge),
        TEST(sand_on_him_lifts_him_a_cell_a_step_until_his_hat_meets_rock),
        TEST(he_passes_under_rock_only_where_he_fits),
        TEST(a_wall_pushes_him_off_the_left_edge_at_scroll_speed),
        TEST(he_wins_lost_ground_back_slowly),
        TEST(the_open_desert_never_stops_him),
        TEST(he_climbs_5_and_not_6),
        TEST(a_stream_of_sand_that_reaches_the_ground_is_no_wall),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
