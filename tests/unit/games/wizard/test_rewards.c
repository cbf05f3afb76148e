#include "games/wizard/rewards.h"
#include "support/fields.h"
#include "support/unit.h"
#include "support/worlds.h"

static World world;
static Obstacle *const staged = &world.course.obstacles[0];

static void idle(int ticks)
{
    worlds_run(&world, ticks, (PlayerInput){});
}

static void give_gem(GemKind kind)
{
    world.course.gems.slots[0] = (Gem){kind, walker_box(&world.walker)};
    idle(1);
}

static void bury_staged()
{
    worlds_play(&world, nullptr, STAGED_COLUMN - 300);
    fields_heap(&world.field, (Point){rect_centre(staged->box).x, staged->box.y - 8});
    idle(1);
}

static void each_gem_pays_once_times_the_multiplier(void **state)
{
    static const int points[GEM_KINDS] = {[GEM_ROW] = 25, [GEM_HIGH] = 75, [GEM_BURIED] = 100};
    for (GemKind kind = GEM_ROW; kind < GEM_KINDS; kind++) {
        worlds_start_empty(&world);
        world.streak = 11;
        give_gem(kind);
        idle(1);
        assert_int_equal(world.bonus, 3 * points[kind]);
    }
}

static void the_multiplier_rises_with_every_fourth_gem_up_to_5(void **state)
{
    worlds_start_empty(&world);
    for (int gems = 1; gems <= 24; gems++) {
        give_gem(GEM_ROW);
        assert_int_equal(world_multiplier(&world), min_int(1 + gems / 4, 5));
        assert_int_equal(worlds_events(&world, EVENT_MULTIPLIER_ROSE), gems % 4 == 0 && gems <= 16);
    }
}

static void burying_pays_10_times_the_multiplier_and_not_again_after_digging(void **state)
{
    worlds_stage(&world, OBSTACLE_SNAKE);
    world.streak = 4;
    bury_staged();
    assert_int_equal(world.bonus, 20);
    fields_fill(&world.field, rect_inset(staged->box, -30), FIELD_EMPTY);
    idle(1);
    assert_false(staged->buried);
    bury_staged();
    assert_true(staged->buried);
    assert_int_equal(world.bonus, 20);
}

static void catching_a_rock_pays_20_times_the_multiplier(void **state)
{
    worlds_stage(&world, OBSTACLE_FALLING_ROCK);
    world.streak = 8;
    worlds_play(&world, nullptr, STAGED_COLUMN - 300);
    fields_fill(&world.field, staged->box, FIELD_SAND);
    idle(1);
    assert_int_equal(world.bonus, 60);
}

static void an_obstacle_adds_to_the_streak_if_it_took_600_cells_and_not_601(void **state)
{
    for (int cells = 600; cells <= 601; cells++) {
        worlds_stage(&world, OBSTACLE_SNAKE);
        bury_staged();
        world.poured = cells - 29;
        world.brushes[0] = wizard_brush_at((Point){20, 20});
        worlds_run(&world, 1, (PlayerInput){.held = BUTTON_A});
        worlds_run(&world, 1, (PlayerInput){.held = BUTTON_B});
        worlds_play(&world, nullptr, STAGED_COLUMN);
        assert_int_equal(world.streak, cells == 600);
        assert_int_equal(world.poured, 0);
    }
}

static void a_spent_shield_or_a_push_of_more_than_12_cells_ends_the_streak(void **state)
{
    worlds_stage(&world, OBSTACLE_SNAKE);
    world.shielded = true;
    world.streak = 9;
    while (world.shielded)
        idle(1);
    assert_int_equal(worlds_events(&world, EVENT_MULTIPLIER_LOST), 1);
    assert_int_equal(world.streak, 0);

    worlds_start_empty(&world);
    fields_fill(&world.field, (Rect){154, 100, 5, 125}, FIELD_ROCK);
    world.streak = 9;
    idle(10);
    assert_int_equal(world_lag(&world), 12);
    assert_int_equal(world.streak, 9);
    idle(1);
    assert_int_equal(world.streak, 0);
}

static void a_finale_pays_1000_and_fills_the_tank_once(void **state)
{
    worlds_start_empty(&world);
    world.course.ramp = 12;
    world.tank = 0;
    idle(9);
    assert_int_equal(world.bonus, 0);
    idle(1);
    assert_int_equal(world.tank, fixed_from(TANK_CELLS));
    idle(20);
    assert_int_equal(world.bonus, 1000);
}

static void a_cautious_bot_gets_no_gems_and_a_greedy_one_digs_and_climbs_for_all_kinds(void **state)
{
    for (Greed greed = GREED_CAUTIOUS; greed <= GREED_GREEDY; greed++) {
        WizardBot bot;
        wizard_bot_start(&bot, &(BotSetup){.skill = SKILL_BEST});
        bot.greed = greed;
        worlds_start(&world, DIFFICULTY_NORMAL);
        int taken[GEM_KINDS] = {};
        int erased = 0;
        while (world_distance(&world) < 4000) {
            worlds_run(&world, 1, wizard_bot_think(&bot, &world));
            assert_int_equal(world.fate, FATE_ALIVE);
            erased += worlds_events(&world, EVENT_ERASED);
            for (int i = 0; i < world.event_count; i++)
                taken[world.events[i].kind == EVENT_GEM ? world.events[i].detail : GEM_NONE]++;
        }
        for (GemKind kind = GEM_ROW; kind < GEM_KINDS; kind++)
            assert_int_equal(taken[kind] > 0, greed == GREED_GREEDY);
        assert_int_equal(erased > 0, greed == GREED_GREEDY);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gem_pays_once_times_the_multiplier),
        cmocka_unit_test(the_multiplier_rises_with_every_fourth_gem_up_to_5),
        cmocka_unit_test(burying_pays_10_times_the_multiplier_and_not_again_after_digging),
        cmocka_unit_test(catching_a_rock_pays_20_times_the_multiplier),
        cmocka_unit_test(an_obstacle_adds_to_the_streak_if_it_took_600_cells_and_not_601),
        cmocka_unit_test(a_spent_shield_or_a_push_of_more_than_12_cells_ends_the_streak),
        cmocka_unit_test(a_finale_pays_1000_and_fills_the_tank_once),
        cmocka_unit_test(
            a_cautious_bot_gets_no_gems_and_a_greedy_one_digs_and_climbs_for_all_kinds),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
