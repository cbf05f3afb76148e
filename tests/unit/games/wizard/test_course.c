#include <math.h>

#include "support/unit.h"
#include "support/worlds.h"

constexpr int RAMP = NORMAL_RAMP;
constexpr int LENGTH = 3 * RAMP;
constexpr int MOST_LISTED = 1000;

static Obstacle obstacles[MOST_LISTED];
static Pickup pickups[MOST_LISTED];
static FieldColumn columns[LENGTH];
static int obstacle_count, pickup_count, most_at_once;

static int list_course(void **state)
{
    static Course course;
    wizard_course_start(&course, RAMP);
    for (int left = 0; left < LENGTH; left++) {
        wizard_course_advance(&course, left);
        columns[left] = course_column(&course, left);
        most_at_once = max_int(most_at_once, course.obstacle_count);
        if (!obstacle_count || course.next_obstacle.site.x != obstacles[obstacle_count - 1].site.x)
            obstacles[obstacle_count++] = course.next_obstacle;
        if (!pickup_count || course.next_pickup.box.x != pickups[pickup_count - 1].box.x)
            pickups[pickup_count++] = course.next_pickup;
    }
    while (obstacles[obstacle_count - 1].site.x > LENGTH - 100)
        obstacle_count--;
    return 0;
}

static double difficulty_at(int x)
{
    return fmin(1, (double)x / RAMP);
}

static void assert_near(double value, double wanted, double slack)
{
    if (fabs(value - wanted) > slack)
        fail_msg("%g is not within %g of %g", value, slack, wanted);
}

static void difficulty_is_distance_over_20000_up_to_1(void **state)
{
    static World world;
    worlds_start(&world, DIFFICULTY_NORMAL);
    assert_int_equal(world.course.ramp, 20000);
    assert_int_equal(wizard_terrain_difficulty(RAMP, 0), 0);
    assert_int_equal(wizard_terrain_difficulty(RAMP, 5000), FIXED(0.25));
    assert_int_equal(wizard_terrain_difficulty(RAMP, 20000), FIXED_ONE);
    assert_int_equal(wizard_terrain_difficulty(RAMP, INT32_MAX), FIXED_ONE);
}

static double sawtooth(int x, int period)
{
    return 2.0 * (x % period) / (period - 1) - 1;
}

static void dunes_are_sines_with_harmonics_and_sawtooths_that_grow(void **state)
{
    for (int x = 0; x < 2 * RAMP; x++) {
        double rough = 4 * sin(0.08 * x) + 3 * sin(0.17 * x) + 2 * sin(0.31 * x) +
                       1.5 * sin(0.53 * x) + 4 * sawtooth(x, 25) + 3 * sawtooth(x, 9);
        double row = 185 - 3 * sin(0.012 * x) - 2 * sin(0.025 * x) - difficulty_at(x) * rough;
        Mesa mesa = wizard_mesa_near(x);
        if (!wizard_mesa_is_steep((Rect){x - 4, 0, 28, 1}))
            assert_near(wizard_terrain_dunes(RAMP, x),
                        row - (x > mesa.x && x < mesa.cliff ? mesa.height : 0), 0.7);
    }
}

static void features_have_their_thresholds_spacing_and_sizes(void **state)
{
    static const struct {
        double from;
        int spacing, width, width_gain, size, size_gain;
    } rules[FEATURE_COUNT] = {[FEATURE_CHASM] = {0.1, 220, 8, 22, 20, 20},
                              [FEATURE_WALL] = {0.15, 300, 5, 0, 10, 22},
                              [FEATURE_RIDGE] = {0.3, 350, 30, 0, 8, 14}};
    for (FeatureKind kind = 0; kind < FEATURE_COUNT; kind++) {
        int found = 0;
        for (int x = 0; x < RAMP; x += rules[kind].spacing) {
            Feature feature = wizard_terrain_feature(RAMP, kind, x);
            if (!feature.width)
                continue;
            double d = difficulty_at(x);
            assert_true(d >= rules[kind].from);
            assert_in_range(feature.x, x, x + rules[kind].spacing - feature.width);
            assert_near(feature.width, rules[kind].width + rules[kind].width_gain * d, 1.01);
            assert_near(feature.size, rules[kind].size + rules[kind].size_gain * d, 1.01);
            found++;
        }
        /* A few find no room beside a mesa's slope and ledge. */
        double stretches = RAMP * (1 - rules[kind].from) / rules[kind].spacing;
        assert_near(found / stretches, 0.85, 0.15);
    }
}

static void features_are_cut_into_the_course_and_chasms_have_floors(void **state)
{
    int laid[FEATURE_COUNT] = {};
    int planned[FEATURE_COUNT] = {};
    for (int x = 0; x < RAMP; x++) {
        Feature feature = wizard_terrain_feature_at(RAMP, x);
        if (!feature.width || x != feature.x + min_int(feature.width / 2, 14))
            continue;
        int rise = wizard_terrain_dunes(RAMP, x) - columns[x].ground;
        planned[feature.kind]++;
        laid[feature.kind] += (feature.kind == FEATURE_CHASM ? -rise : rise) > WALKER_CLIMB;
        assert_true(wizard_terrain_ground(RAMP, feature, x) <= DEEPEST_ROW);
    }
    for (FeatureKind kind = 0; kind < FEATURE_COUNT; kind++)
        assert_true(laid[kind] > planned[kind] * 2 / 5);
}

static void the_first_obstacle_comes_into_view_at_350(void **state)
{
    assert_int_equal(obstacles[0].site.x - FIELD_WIDTH, 350);
}

static void each_kind_joins_the_pool_at_its_difficulty(void **state)
{
    static const int from[OBSTACLE_KINDS] = {[OBSTACLE_BOULDER] = 5000,
                                             [OBSTACLE_ARCH] = 5000,
                                             [OBSTACLE_GATE] = 5000,
                                             [OBSTACLE_DEVIL] = 10000};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        int first = 0;
        while (obstacles[first].kind != kind)
            first++;
        assert_in_range(obstacles[first].site.x, from[kind], from[kind] + 2500);
    }
}

/* An obstacle may be moved on to clear a feature or a power-up. */
static void gaps_tighten_and_several_come_at_once_from_half_way(void **state)
{
    constexpr int MOST_MOVED = 150;
    int counts[LENGTH / 10000] = {};
    int close_pairs = 0;
    for (int i = 1; i < obstacle_count; i++) {
        int x = obstacles[i - 1].site.x;
        int gap = obstacles[i].site.x - x;
        if (x < RAMP / 2)
            assert_in_range(gap, 150, 400);
        if (!wizard_terrain_is_finale(RAMP, x + gap / 2) &&
            !wizard_mesa_is_steep((Rect){x, 0, gap, 1}))
            assert_true(gap <= 150 + 250 * (1 - difficulty_at(x)) + MOST_MOVED);
        close_pairs += x < RAMP && gap < 150;
        counts[x / 10000]++;
    }
    assert_true(close_pairs >= 4);
    for (int i = 1; i < 4; i++)
        assert_true(counts[i] > counts[i - 1]);
    assert_in_range(most_at_once, 3, MAX_OBSTACLES - 4);
}

static void obstacles_have_their_sizes_and_speeds(void **state)
{
    static const struct {
        int width[2], height[2];
        Fixed speed[2];
    } limits[OBSTACLE_KINDS] = {
        [OBSTACLE_SCORPION] = {{8, 8}, {4, 4}},
        [OBSTACLE_SNAKE] = {{10, 10}, {3, 3}},
        [OBSTACLE_CACTUS] = {{6, 6}, {8, 20}},
        [OBSTACLE_FALLING_ROCK] = {{16, 24}, {16, 24}, {FIXED(0.7), FIXED(1.1)}},
        [OBSTACLE_PIT] = {{10, 39}, {0, 0}},
        [OBSTACLE_BOULDER] = {{8, 8}, {8, 8}, {FIXED(1.5), FIXED(3)}},
        [OBSTACLE_ARCH] = {{44, 44}, {WALKER_CLIMB + 1, 14}},
        [OBSTACLE_GATE] = {{8, 8}, {WALKER_CLIMB + 1, 14}},
        [OBSTACLE_DEVIL] = {{10, 10}, {20, 20}},
    };
    for (const Obstacle *it = obstacles; it < obstacles + obstacle_count; it++) {
        assert_in_range(it->site.width, limits[it->kind].width[0], limits[it->kind].width[1]);
        assert_in_range(it->site.height, limits[it->kind].height[0], limits[it->kind].height[1]);
        assert_in_range(it->speed, limits[it->kind].speed[0], limits[it->kind].speed[1]);
        if (it->kind == OBSTACLE_CACTUS)
            assert_near(it->site.height, 9 + 9 * difficulty_at(it->site.x), 2.01);
    }
}

static void hazards_stand_on_the_ground_and_openings_are_wide_enough(void **state)
{
    for (const Obstacle *it = obstacles; it < obstacles + obstacle_count; it++) {
        for (int x = it->site.x; x < it->site.x + it->site.width; x++) {
            if (it->kind == OBSTACLE_ARCH) {
                assert_true(columns[x].eaves > columns[x].roof);
                assert_true(it->site.y - columns[x].eaves >= 18);
                assert_in_range(columns[x].ground, it->site.y, it->site.y + 3);
            } else {
                assert_int_equal(columns[x].ground, it->kind == OBSTACLE_PIT
                                                        ? min_int(it->site.y + 40, FIELD_HEIGHT)
                                                        : obstacle_ground(it));
            }
        }
        assert_true(it->kind != OBSTACLE_GATE || it->opening >= 20);
    }
}

static void the_first_20_seconds_are_gentle(void **state)
{
    constexpr int REACHED = WALKER_HOME + 20 * TICKS_PER_SECOND * SCROLL_CELLS / SCROLL_STEPS;
    assert_true(obstacles[5].site.x > REACHED);
    for (const Obstacle *it = obstacles; it->site.x < REACHED; it++)
        assert_true(it->site.width <= 18 && !rock_is_aimed(it));
    for (int x = 0; x < REACHED; x++)
        assert_int_equal(wizard_terrain_feature_at(RAMP, x).width, 0);
}

static void power_ups_come_every_500_to_700_cells_in_their_shares(void **state)
{
    static const int per_cent[POWER_KINDS] = {35, 20, 15, 15, 15};
    int counts[POWER_KINDS] = {};
    int since_sand = 0;
    for (int i = 0; i < pickup_count; i++) {
        Power power = pickups[i].power;
        assert_in_range(pickups[i].box.x - (i ? pickups[i - 1].box.x : 0), 500, 700);
        since_sand = power == POWER_SHIELD || power == POWER_SLOW ? since_sand + 1 : 0;
        assert_in_range(since_sand, 0, 2);
        counts[power]++;
    }
    for (Power power = 0; power < POWER_KINDS; power++)
        assert_near(100.0 * counts[power] / pickup_count, per_cent[power], 1.5);
}

/* He needs his own height between the top of a wall and the top of the screen. */
static void every_course_ends_in_a_wall_that_nobody_can_pass(void **state)
{
    static World world;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        worlds_start(&world, difficulty);
        for (int left = 0; course_column(&world.course, left).ground >= WALKER_HEIGHT; left++) {
            wizard_course_advance(&world.course, left);
            assert_true(left < 5 * world.course.ramp);
        }
    }
}

static Hash hash_what_is_to_come(const Course *course, int left)
{
    const Obstacle *next = &course->next_obstacle;
    FieldColumn column = course_column(course, left + FIELD_WIDTH);
    Rect gem = course->gems.slots[wrap_int(course->gems.count - 1, MAX_GEMS)].box;
    return HASH_INTS(HASH_START, course->gems.count, gem.x, gem.y, column.ground, column.roof,
                     column.eaves, next->kind, next->site.x, next->site.y, next->site.width,
                     next->speed, next->lead, next->opening, course->next_pickup.power,
                     course->next_pickup.box.x, course->next_pickup.box.y);
}

/* In the original, one dab of sand changed every later obstacle. */
static void the_course_is_the_same_whatever_the_player_does(void **state)
{
    static World world;
    static Course alone;
    for (uint32_t seed = 1; seed <= 2; seed++) {
        WizardBot bot;
        wizard_bot_start(&bot, &(BotSetup){seed, 0, SKILL_GOOD, seed % 2});
        wizard_world_start(&world, &(GameSetup){.seed = seed, .players = 1, DIFFICULTY_NORMAL});
        world.bonus = seed * 5000;
        bot.greed = seed == 1 ? GREED_CAUTIOUS : GREED_GREEDY;
        wizard_course_start(&alone, RAMP);
        for (int left = 0; left < 7000; left += 50) {
            worlds_play(&world, &bot, left);
            assert_int_equal(world.fate, FATE_ALIVE);
            for (int x = max_int(0, left - 50); x <= world_distance(&world); x++)
                wizard_course_advance(&alone, x);
            assert_int_equal(hash_what_is_to_come(&world.course, left),
                             hash_what_is_to_come(&alone, left));
        }
    }
}

static void mesas_lift_a_third_of_the_way_and_leave_room_under_their_ledges(void **state)
{
    int lifted = 0;
    for (int x = 0; x < RAMP; x++) {
        lifted += columns[x].ground < GROUND_ROW - 30;
        Rect ledge = wizard_mesa_near(x).ledge;
        if (x >= ledge.x && x < ledge.x + ledge.width) {
            assert_int_equal(columns[x].roof, ledge.y);
            assert_true(columns[x].ground - columns[x].eaves >= 18);
        }
    }
    assert_in_range(lifted, RAMP / 3, RAMP / 2);
}

static void nothing_stands_in_a_finale_and_nothing_tall_under_a_ledge(void **state)
{
    for (const Obstacle *it = obstacles; it < obstacles + obstacle_count; it++) {
        assert_false(wizard_terrain_is_finale(RAMP, it->site.x));
        assert_false(wizard_mesa_is_steep(it->site));
        if (it->kind == OBSTACLE_FALLING_ROCK || it->opening)
            assert_false(wizard_mesa_overhangs(it->site));
    }
    for (int x = RAMP + WALKER_HOME; x < RAMP + WALKER_HOME + FINALE_COLUMNS; x++)
        assert_true(columns[x - 1].ground - columns[x].ground <= WALKER_CLIMB);
}

static void
the_stages_follow_each_other_to_a_finale_at_full_difficulty_and_start_again(void **state)
{
    int number = 0;
    for (int distance = 0; distance < LENGTH; number++) {
        WizardStage stage = wizard_stage_at(RAMP, distance);
        assert_int_equal(stage_number(stage), number);
        assert_int_equal(stage.from, distance);
        assert_int_equal(stage_number(wizard_stage_at(RAMP, stage.to - 1)), number);
        distance = stage.to;
    }
    assert_int_equal(wizard_stage_at(RAMP, RAMP).kind, STAGE_FINALE);
    assert_int_equal(wizard_stage_at(RAMP, RAMP - 1).kind, STAGE_VOID);
    assert_true(number > 2 * STAGE_KINDS);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(difficulty_is_distance_over_20000_up_to_1),
        cmocka_unit_test(dunes_are_sines_with_harmonics_and_sawtooths_that_grow),
        cmocka_unit_test(features_have_their_thresholds_spacing_and_sizes),
        cmocka_unit_test(features_are_cut_into_the_course_and_chasms_have_floors),
        cmocka_unit_test(the_first_obstacle_comes_into_view_at_350),
        cmocka_unit_test(each_kind_joins_the_pool_at_its_difficulty),
        cmocka_unit_test(gaps_tighten_and_several_come_at_once_from_half_way),
        cmocka_unit_test(obstacles_have_their_sizes_and_speeds),
        cmocka_unit_test(hazards_stand_on_the_ground_and_openings_are_wide_enough),
        cmocka_unit_test(the_first_20_seconds_are_gentle),
        cmocka_unit_test(power_ups_come_every_500_to_700_cells_in_their_shares),
        cmocka_unit_test(every_course_ends_in_a_wall_that_nobody_can_pass),
        cmocka_unit_test(the_course_is_the_same_whatever_the_player_does),
        cmocka_unit_test(mesas_lift_a_third_of_the_way_and_leave_room_under_their_ledges),
        cmocka_unit_test(nothing_stands_in_a_finale_and_nothing_tall_under_a_ledge),
        cmocka_unit_test(
            the_stages_follow_each_other_to_a_finale_at_full_difficulty_and_start_again),
    };
    return cmocka_run_group_tests(tests, list_course, nullptr);
}
