#include "games/wizard/hints.h"
#include "support/fields.h"
#include "support/unit.h"
#include "support/wizard_follower.h"
#include "support/worlds.h"

static World world;

/* Puts the brush at that place in the spot, and holds it there with A or a finger. */
static PlayerInput hold_in_spot(Point within, bool finger)
{
    Point at = {world.hint.spot.x + within.x - world_distance(&world),
                world.hint.spot.y + within.y};
    world.brushes[0] = wizard_brush_at(at);
    if (!finger)
        return (PlayerInput){.held = BUTTON_A};
    return (PlayerInput){.held = BUTTON_FINGER, .aiming = true, .aim_x = at.x, .aim_y = at.y};
}

static void idle_until_hint_within(int columns)
{
    while (!world.hint.kind || world.hint.spot.x > world.walker.x + columns) {
        worlds_run(&world, 1, (PlayerInput){});
        assert_int_equal(world.fate, FATE_ALIVE);
    }
}

static void the_follower_passes_the_first_five_obstacles_on_every_control_and_picture(void **state)
{
    for (FollowerControl control = 0; control < FOLLOWER_CONTROLS; control++) {
        int passed = 0;
        for (uint32_t seed = 0; seed < 10; seed++) {
            WizardFollower follower = wizard_follower_start(control, seed % 2 ? 200 : 400, seed);
            passed += wizard_follower_obstacles_passed(follower, 5) == 5;
        }
        assert_in_range(passed, 9, 10);
    }
}

static void holding_still_anywhere_in_the_spot_passes_each_of_the_first_five(void **state)
{
    static const Point places[] = {{0, 0}, {23, 0}, {12, 12}, {0, 23}, {23, 23}};
    for (int i = 0; i < 2 * COUNT_OF(places); i++) {
        worlds_start(&world, DIFFICULTY_NORMAL);
        for (int obstacle = 0; obstacle < 5; obstacle++) {
            idle_until_hint_within(100 + 10 * i);
            int beyond = world.hint.spot.x + 40;
            PlayerInput input = hold_in_spot(places[i / 2], i % 2);
            while (world.fate == FATE_ALIVE && world.walker.x < beyond) {
                bool is_next = world.hint.spot.x > beyond || !world.hint.kind;
                worlds_run(&world, 1, is_next ? (PlayerInput){} : input);
            }
            assert_true(world.fate == FATE_ALIVE && world_lag(&world) == 0);
            assert_false(world.course.obstacles[0].gone && !world.course.obstacles[0].caught);
        }
    }
}

static void the_first_hint_is_on_the_first_danger_and_stays_until_that_is_buried(void **state)
{
    worlds_start(&world, DIFFICULTY_NORMAL);
    idle_until_hint_within(FIELD_WIDTH);
    const Obstacle *first = &world.course.obstacles[0];
    assert_int_equal(rect_centre(world.hint.spot).x, rect_centre(first->box).x);
    world.brushes[0] = wizard_brush_at((Point){20, 20});
    worlds_run(&world, 60, (PlayerInput){.held = BUTTON_A});
    for (PlayerInput input = hold_in_spot((Point){5, 5}, false); !first->buried;) {
        assert_int_equal(world.hint.kind, HINT_BURY);
        worlds_run(&world, 1, input);
    }
    assert_int_equal(world.hint.kind, HINT_NONE);
}

static void pouring_on_him_lifts_him_over_a_wall_from_any_height(void **state)
{
    for (int above = 0; above <= 60; above += 20) {
        worlds_start_empty(&world);
        fields_fill(&world.field, (Rect){170, 165, 5, 60}, FIELD_ROCK);
        idle_until_hint_within(0);
        assert_int_equal(world.hint.kind, HINT_LIFT);
        int top = world.hint.spot.y - above;
        for (int tick = 0; tick < 200; tick++) {
            world.brushes[0] = wizard_brush_at((Point){168 - world_distance(&world), top});
            worlds_run(&world, 1, (PlayerInput){.held = world.walker.x < 180 ? BUTTON_A : 0});
        }
        assert_true(world.fate == FATE_ALIVE && world.walker.x > 180);
    }
}

static void the_spot_lets_go_of_a_moving_or_idle_brush(void **state)
{
    const PlayerInput inputs[] = {
        {}, {.held = BUTTON_B}, {.held = BUTTON_A, .roll_x = 2 * ROLL_PER_CELL}};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        worlds_start(&world, DIFFICULTY_NORMAL);
        idle_until_hint_within(200);
        hold_in_spot((Point){2, 2}, false);
        Point from = wizard_brush_cell(&world.brushes[0]);
        worlds_run(&world, 5, inputs[i]);
        assert_int_equal(wizard_brush_cell(&world.brushes[0]).x,
                         from.x + 5 * inputs[i].roll_x / ROLL_PER_CELL);
        assert_int_equal(wizard_brush_cell(&world.brushes[0]).y, from.y);
    }
}

static void a_brush_that_jumps_back_to_the_finger_paints_nothing_between(void **state)
{
    worlds_start(&world, DIFFICULTY_NORMAL);
    idle_until_hint_within(200);
    PlayerInput finger = hold_in_spot((Point){12, 12}, true);
    while (world.hint.kind)
        worlds_run(&world, 1, finger);
    Fixed tank = world.tank;
    worlds_run(&world, 1, finger);
    assert_int_equal(wizard_brush_cell(&world.brushes[0]).x, finger.aim_x);
    assert_in_range(fixed_round(tank - world.tank), 1, 29);
}

static void after_the_first_stage_only_erasing_is_pointed_out(void **state)
{
    worlds_stage(&world, OBSTACLE_SNAKE);
    idle_until_hint_within(100);
    world.course.ramp = 2 * world_distance(&world);
    assert_int_equal(wizard_hint_for(&world).kind, HINT_NONE);
    Rect body = walker_box(&world.walker);
    fields_fill(&world.field, (Rect){body.x, body.y - 2, 20, 2}, FIELD_ROCK);
    world.walker.blocked = true;
    Hint hint = wizard_hint_for(&world);
    assert_int_equal(hint.kind, HINT_FREE);
    assert_int_equal(rect_centre(hint.spot).x, body.x + body.width + 2);
    assert_int_equal(rect_centre(hint.spot).y, body.y + body.height);
}

static void only_a_rock_that_is_in_view_and_still_high_is_marked_to_be_caught(void **state)
{
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        worlds_start_empty(&world);
        world.course.obstacle_count = 1;
        Obstacle *obstacle = &world.course.obstacles[0];
        *obstacle =
            (Obstacle){.kind = kind, .site.y = 200, .box = {world.walker.x + 60, 20, 10, 10}};
        assert_int_equal(wizard_hint_for(&world).kind == HINT_CATCH, kind == OBSTACLE_FALLING_ROCK);
        obstacle->box.y = -20;
        assert_int_not_equal(wizard_hint_for(&world).kind, HINT_CATCH);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_follower_passes_the_first_five_obstacles_on_every_control_and_picture),
        cmocka_unit_test(holding_still_anywhere_in_the_spot_passes_each_of_the_first_five),
        cmocka_unit_test(the_first_hint_is_on_the_first_danger_and_stays_until_that_is_buried),
        cmocka_unit_test(pouring_on_him_lifts_him_over_a_wall_from_any_height),
        cmocka_unit_test(the_spot_lets_go_of_a_moving_or_idle_brush),
        cmocka_unit_test(a_brush_that_jumps_back_to_the_finger_paints_nothing_between),
        cmocka_unit_test(after_the_first_stage_only_erasing_is_pointed_out),
        cmocka_unit_test(only_a_rock_that_is_in_view_and_still_high_is_marked_to_be_caught),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
