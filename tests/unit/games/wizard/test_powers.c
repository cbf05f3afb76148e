#include "support/fields.h"
#include "support/unit.h"
#include "support/worlds.h"

static World world;

static void take(Power power, int tank_cells)
{
    worlds_start_empty(&world);
    world.tank = fixed_from(tank_cells);
    worlds_offer(&world, power);
    worlds_run(&world, 1, (PlayerInput){});
    assert_int_equal(worlds_events(&world, EVENT_PICKED_UP), 1);
}

static void each_gives_its_sand_once_up_to_a_full_tank(void **state)
{
    static const int gains[POWER_KINDS] = {
        [POWER_REFILL] = 3000, [POWER_BURST] = 2000, [POWER_FULL] = 9000};
    for (Power power = 0; power < POWER_KINDS; power++) {
        take(power, 1000);
        worlds_run(&world, 1, (PlayerInput){});
        assert_int_equal(fixed_floor(world.tank), 1000 + gains[power]);
        assert_int_equal(world.shielded, power == POWER_SHIELD);
        take(power, 10000);
        assert_int_equal(world.tank, fixed_from(10000));
    }
}

static void a_burst_raises_a_heap_at_his_feet_that_he_can_cross(void **state)
{
    take(POWER_BURST, 0);
    Rect body = walker_box(&world.walker);
    assert_true(fields_count(&world.field, rect_inset(body, -20), FIELD_SAND) > 100);
    worlds_run(&world, 60, (PlayerInput){});
    assert_int_equal(world_lag(&world), 0);
}

static void slow_time_halves_the_whole_world_for_300_ticks_but_not_the_brush(void **state)
{
    take(POWER_SLOW, 0);
    int steps = world.steps;
    int column = wizard_brush_cell(&world.brushes[0]).x;
    field_put(&world.field, 390, 0, FIELD_SAND);
    worlds_run(&world, 100, (PlayerInput){.roll_x = ROLL_PER_CELL});
    assert_int_equal(field_at(&world.field, 390, 50), FIELD_SAND);
    assert_int_equal(wizard_brush_cell(&world.brushes[0]).x, column + 100);

    worlds_run(&world, 200, (PlayerInput){});
    assert_int_equal(worlds_events(&world, EVENT_TIME_RESUMED), 1);
    assert_int_equal(world.steps, steps + 150);
    worlds_run(&world, 10, (PlayerInput){});
    assert_int_equal(world.steps, steps + 160);
}

static void one_that_hangs_high_needs_a_heap(void **state)
{
    for (int built = 0; built < 2; built++) {
        worlds_start_empty(&world);
        world.course.pickup = (Pickup){POWER_SHIELD, {300, 145, 14, 14}, false};
        if (built)
            fields_heap(&world.field, (Point){307, 168});
        worlds_play(&world, nullptr, 200);
        assert_int_equal(world.shielded, built);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gives_its_sand_once_up_to_a_full_tank),
        cmocka_unit_test(a_burst_raises_a_heap_at_his_feet_that_he_can_cross),
        cmocka_unit_test(slow_time_halves_the_whole_world_for_300_ticks_but_not_the_brush),
        cmocka_unit_test(one_that_hangs_high_needs_a_heap),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
