#include "games/wizard/hazards.h"
#include "support/fields.h"
#include "support/unit.h"
#include "support/worlds.h"

/* Distances: the staged obstacle is in full view, and then it is well behind him. */
constexpr int IN_VIEW = STAGED_COLUMN - 330;
constexpr int BEHIND = STAGED_COLUMN + 20;

static World world;
static Obstacle *const staged = &world.course.obstacles[0];

static void idle_until(int distance)
{
    worlds_play(&world, nullptr, distance);
}

static void approach(ObstacleKind kind)
{
    worlds_stage(&world, kind);
    idle_until(IN_VIEW);
}

static void tick()
{
    worlds_run(&world, 1, (PlayerInput){});
}

/* Fails if he dies or leaves it behind first. */
static void idle_until_event(EventKind kind)
{
    do {
        tick();
        assert_true(world.fate == FATE_ALIVE && world_distance(&world) < BEHIND);
    } while (!worlds_events(&world, kind));
}

static void heap(int x, int height)
{
    fields_heap(&world.field, (Point){x, obstacle_ground(staged) - height});
}

/* In the original, boulders and dust devils were harmless. */
static void each_obstacle_kills_an_idle_wizard_or_stops_him(void **state)
{
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        approach(kind);
        idle_until(BEHIND);
        assert_int_equal(world.fate, kind == OBSTACLE_ARCH ? FATE_LEFT_BEHIND : FATE_KILLED);
        assert_int_equal(world.killer, kind == OBSTACLE_ARCH ? OBSTACLE_KINDS : kind);
        assert_in_range(world.walker.x, STAGED_COLUMN - 20, STAGED_COLUMN + staged->site.width);
    }
}

/* In the original, cave gates always killed. */
static void each_obstacle_is_passed_on_stick_and_on_trackball(void **state)
{
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        for (int trackball = 0; trackball < 2; trackball++) {
            WizardBot bot;
            wizard_bot_start(&bot, &(BotSetup){.skill = SKILL_BEST, .trackball = trackball});
            worlds_stage(&world, kind);
            worlds_play(&world, &bot, BEHIND);
            assert_int_equal(world.fate, FATE_ALIVE);
            assert_int_equal(world_lag(&world), 0);
        }
    }
}

static void each_obstacle_is_announced_two_seconds_before_it_can_hurt(void **state)
{
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        worlds_stage(&world, kind);
        idle_until_event(EVENT_ANNOUNCED);
        int announced = world.steps;
        assert_int_equal(wizard_hazards_on_screen(&world), 1);
        while (world.fate == FATE_ALIVE && !world.walker.blocked)
            tick();
        assert_true(world.steps - announced >= 2 * TICKS_PER_SECOND);
    }
}

static void boxes_that_only_touch_do_no_harm(void **state)
{
    static const struct {
        int x, feet;
        bool dies;
    } places[] = {{-4, 4, false}, {-3, 4, true}, {7, 4, true},  {8, 4, false},
                  {2, 0, false},  {2, 1, true},  {2, 17, true}, {2, 18, false}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        worlds_stage(&world, OBSTACLE_SCORPION);
        world.walker = (Walker){.x = staged->box.x + places[i].x,
                                .feet = fixed_from(staged->box.y + places[i].feet)};
        wizard_hazards_strike(&world);
        assert_int_equal(world.fate == FATE_KILLED, places[i].dies);
    }
}

static void a_buried_hazard_is_harmless_until_it_is_dug_out(void **state)
{
    for (ObstacleKind kind = OBSTACLE_SCORPION; kind <= OBSTACLE_CACTUS; kind++) {
        approach(kind);
        Rect box = staged->box;
        heap(rect_centre(box).x, box.height + box.width);
        idle_until_event(EVENT_BURIED);
        assert_int_equal(wizard_hazards_on_screen(&world), 0);
        world.walker = (Walker){.x = box.x, .feet = fixed_from(obstacle_ground(staged))};
        wizard_hazards_strike(&world);
        assert_int_equal(world.fate, FATE_ALIVE);

        fields_fill(&world.field, box, FIELD_EMPTY);
        tick();
        assert_int_equal(world.fate, FATE_KILLED);
    }
}

static void a_boulder_rolls_left_at_one_speed_on_the_rock_and_ploughs_sand(void **state)
{
    approach(OBSTACLE_BOULDER);
    heap(STAGED_COLUMN + 40, 12);
    idle_until_event(EVENT_STIRRED);
    int from = staged->box.x;
    int sand = fields_count_sand(&world.field);
    for (int step = 1; step <= 8; step++) {
        tick();
        Rect box = staged->box;
        int ground = course_column(&world.course, rect_centre(box).x).ground;
        assert_in_range(from - box.x - fixed_mul(step, staged->speed), 0, 1);
        assert_in_range(ground - (box.y + box.height), 0, 1);
    }
    assert_true(fields_count_sand(&world.field) < sand - 50);
}

/* In the original, the bonus was overwritten on the next tick. */
static void a_boulder_passing_under_him_is_worth_50_points_once_and_for_good(void **state)
{
    approach(OBSTACLE_BOULDER);
    heap(STAGED_COLUMN, 14);
    idle_until_event(EVENT_NEAR_MISS);
    idle_until(BEHIND + 300);
    assert_int_equal(world.fate, FATE_ALIVE);
    assert_int_equal(wizard_world_score(&world), world_distance(&world) / 10 + 50);
}

static void drop_rock_ahead(int lead)
{
    worlds_stage(&world, OBSTACLE_FALLING_ROCK);
    staged->lead = lead;
}

static void a_near_miss_is_12_cells_and_not_13(void **state)
{
    for (int gap = 12; gap <= 13; gap++) {
        drop_rock_ahead(0);
        world.walker = (Walker){.x = staged->box.x - WALKER_WIDTH - gap,
                                .feet = fixed_from(obstacle_ground(staged))};
        wizard_hazards_strike(&world);
        assert_int_equal(staged->grazed, gap == 12);
    }
    drop_rock_ahead(30);
    idle_until_event(EVENT_CRASHED);
    assert_int_equal(world.bonus, 0);
}

static void near_misses_have_a_cooldown_of_30_ticks(void **state)
{
    drop_rock_ahead(8);
    idle_until_event(EVENT_NEAR_MISS);
    int ticks_to_land = world.steps;
    assert_int_equal(world.near_miss_cooldown_ticks, 30);
    for (int earlier = 29; earlier <= 30; earlier++) {
        drop_rock_ahead(8);
        worlds_run(&world, ticks_to_land - earlier, (PlayerInput){});
        world.near_miss_cooldown_ticks = 30;
        idle_until_event(EVENT_CRASHED);
        assert_int_equal(world.bonus, earlier == 30 ? 50 : 0);
    }
}

static void the_score_stops_at_its_limit(void **state)
{
    drop_rock_ahead(8);
    world.bonus = MAX_SCORE - 10;
    idle_until_event(EVENT_NEAR_MISS);
    assert_int_equal(wizard_world_score(&world), MAX_SCORE);
}

static void a_fallen_rock_is_rock_for_good_and_has_no_overhang(void **state)
{
    drop_rock_ahead(30);
    idle_until_event(EVENT_CRASHED);
    Rect box = staged->box;
    fields_fill(&world.field, box, FIELD_EMPTY);
    assert_true(fields_count(&world.field, box, FIELD_ROCK) > box.width * box.height * 3 / 4);
    for (int i = 0; i < box.width * box.height; i++) {
        Point at = {box.x + i % box.width, box.y + i / box.width};
        assert_true(field_at(&world.field, at.x, at.y) != FIELD_ROCK ||
                    field_at(&world.field, at.x, at.y + 1) == FIELD_ROCK);
    }
    idle_until(BEHIND);
    assert_int_equal(world.fate, FATE_LEFT_BEHIND);
}

static void a_roof_of_sand_stops_a_rock_and_he_walks_under_it(void **state)
{
    approach(OBSTACLE_FALLING_ROCK);
    while (staged->box.y < 90)
        tick();
    world.brushes[0] = wizard_brush_at(
        (Point){rect_centre(staged->box).x - world_distance(&world), rect_centre(staged->box).y});
    worlds_run(&world, 1, (PlayerInput){.held = BUTTON_A});
    assert_int_equal(worlds_events(&world, EVENT_CAUGHT), 1);
    idle_until(STAGED_COLUMN - 50);
    assert_int_equal(field_at(&world.field, rect_centre(staged->box).x, 95), FIELD_ROCK);
    assert_true(world.fate == FATE_ALIVE && world_lag(&world) == 0);
}

static void a_dust_devil_wanders_at_half_a_cell_and_scatters_sand_without_losing_any(void **state)
{
    approach(OBSTACLE_DEVIL);
    heap(STAGED_COLUMN, 12);
    Rect middle = {STAGED_COLUMN - 6, 0, 12, FIELD_HEIGHT};
    int sand = fields_count_sand(&world.field);
    int in_the_middle = fields_count(&world.field, middle, FIELD_SAND);
    int leftwards = 0, rightwards = 0;
    for (int step = 0; step < 8 * DEVIL_RANGE; step++) {
        int before = staged->box.x;
        tick();
        leftwards += max_int(0, before - staged->box.x);
        rightwards += max_int(0, staged->box.x - before);
    }
    assert_int_equal(leftwards, 2 * DEVIL_RANGE);
    assert_int_equal(rightwards, 2 * DEVIL_RANGE);
    assert_int_equal(fields_count_sand(&world.field), sand);
    assert_true(fields_count(&world.field, middle, FIELD_SAND) < in_the_middle * 2 / 3);
}

static void a_gate_comes_down_early_and_stays_with_the_world(void **state)
{
    worlds_stage(&world, OBSTACLE_GATE);
    assert_int_equal(wizard_hazard_upper_gate(staged, world.steps).height, 0);
    idle_until_event(EVENT_CRASHED);
    assert_true(staged->box.x - world.walker.x > 180);
    idle_until(STAGED_COLUMN - 160);
    Rect upper = wizard_hazard_upper_gate(staged, world.steps);
    assert_int_equal(upper.x, STAGED_COLUMN);
    assert_int_equal(staged->box.y - upper.height, staged->opening);
}

static void too_much_sand_lifts_him_into_a_gate_or_against_an_arch(void **state)
{
    for (ObstacleKind kind = OBSTACLE_ARCH; kind <= OBSTACLE_GATE; kind++) {
        approach(kind);
        heap(STAGED_COLUMN - 1, staged->site.height + staged->opening - 8);
        idle_until(BEHIND);
        assert_int_equal(world.fate, kind == OBSTACLE_GATE ? FATE_KILLED : FATE_LEFT_BEHIND);
    }
}

/* In the original, the shield took one tick and the next tick killed. */
static void a_shield_destroys_what_it_hit(void **state)
{
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        if (kind == OBSTACLE_PIT || kind == OBSTACLE_ARCH)
            continue;
        approach(kind);
        world.shielded = true;
        idle_until_event(EVENT_SHIELD_SPENT);
        idle_until(BEHIND);
        assert_true(world.fate == FATE_ALIVE && !world.shielded);
    }
}

static void a_shield_gives_no_invincible_ticks_and_does_not_bridge_a_pit(void **state)
{
    approach(OBSTACLE_SNAKE);
    world.course.obstacles[world.course.obstacle_count++] = *staged;
    world.course.obstacles[1].box.x++;
    world.shielded = true;
    idle_until(BEHIND);
    assert_true(world.fate == FATE_KILLED && staged->gone);

    approach(OBSTACLE_PIT);
    world.shielded = true;
    idle_until(BEHIND);
    assert_int_equal(world.killer, OBSTACLE_PIT);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_obstacle_kills_an_idle_wizard_or_stops_him),
        cmocka_unit_test(each_obstacle_is_passed_on_stick_and_on_trackball),
        cmocka_unit_test(each_obstacle_is_announced_two_seconds_before_it_can_hurt),
        cmocka_unit_test(boxes_that_only_touch_do_no_harm),
        cmocka_unit_test(a_buried_hazard_is_harmless_until_it_is_dug_out),
        cmocka_unit_test(a_boulder_rolls_left_at_one_speed_on_the_rock_and_ploughs_sand),
        cmocka_unit_test(a_boulder_passing_under_him_is_worth_50_points_once_and_for_good),
        cmocka_unit_test(a_near_miss_is_12_cells_and_not_13),
        cmocka_unit_test(near_misses_have_a_cooldown_of_30_ticks),
        cmocka_unit_test(the_score_stops_at_its_limit),
        cmocka_unit_test(a_fallen_rock_is_rock_for_good_and_has_no_overhang),
        cmocka_unit_test(a_roof_of_sand_stops_a_rock_and_he_walks_under_it),
        cmocka_unit_test(a_dust_devil_wanders_at_half_a_cell_and_scatters_sand_without_losing_any),
        cmocka_unit_test(a_gate_comes_down_early_and_stays_with_the_world),
        cmocka_unit_test(too_much_sand_lifts_him_into_a_gate_or_against_an_arch),
        cmocka_unit_test(a_shield_destroys_what_it_hit),
        cmocka_unit_test(a_shield_gives_no_invincible_ticks_and_does_not_bridge_a_pit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
