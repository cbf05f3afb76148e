#include <string.h>

#include "games/wizard/ending.h"
#include "support/fields.h"
#include "support/newcomer.h"
#include "support/unit.h"
#include "support/wizard_game.h"

constexpr int SAFE_TICKS = 45 * TICKS_PER_SECOND;

static WizardGame fixture;
static World *const world = &fixture.game.world;
static SafeStart *const safe = &fixture.game.safe;

static void start(int safe_ticks)
{
    sand_wizard.start(
        &fixture.game, 0,
        &(GameSetup){.players = 1, .difficulty = DIFFICULTY_NORMAL, .safe_ticks = safe_ticks});
}

static GameStatus status()
{
    return sand_wizard.status(&fixture.game);
}

static void idle()
{
    wizard_game_tick(&fixture, (PlayerInput){});
}

static void idle_until_rewound(int rewinds)
{
    while (safe->rewinds < rewinds || safe->rewind_ticks) {
        idle();
        assert_false(status().over);
    }
}

static int ticks_until_over(Newcomer newcomer)
{
    int ticks = 0;
    for (; !status().over; ticks++) {
        wizard_game_tick(&fixture, newcomer_think(&newcomer));
        assert_in_range(safe->failures, 0, 3);
    }
    return ticks;
}

static void every_newcomer_gets_the_whole_safe_start_and_little_more(void **state)
{
    for (NewcomerKind kind = 0; kind < NEWCOMER_KINDS; kind++) {
        for (uint32_t seed = 0; seed < (kind >= NEWCOMER_MASHER ? 3 : 1); seed++) {
            start(SAFE_TICKS);
            assert_in_range(ticks_until_over(newcomer_start(kind, seed)), SAFE_TICKS + ENDING_TICKS,
                            93 * TICKS_PER_SECOND);
        }
    }
}

static void an_abandoned_game_ends_within_93_seconds_however_long_the_safe_start(void **state)
{
    start(120 * TICKS_PER_SECOND);
    assert_in_range(ticks_until_over(newcomer_start(NEWCOMER_IDLE, 0)), 60 * TICKS_PER_SECOND,
                    93 * TICKS_PER_SECOND);
}

static void a_death_on_the_last_safe_tick_is_undone_and_one_on_the_next_is_not(void **state)
{
    start(0);
    int lifetime = ticks_until_over(newcomer_start(NEWCOMER_IDLE, 0)) - ENDING_TICKS;
    for (int short_by = 0; short_by <= 1; short_by++) {
        start(lifetime - short_by);
        ticks_until_over(newcomer_start(NEWCOMER_IDLE, 0));
        assert_int_equal(safe->rewinds, !short_by);
    }
}

static void the_world_and_score_run_back_smoothly_to_exactly_what_they_were(void **state)
{
    static Hash hashes[SAFE_TICKS];
    start(SAFE_TICKS);
    for (; world->fate == FATE_ALIVE; idle())
        hashes[world->steps] = wizard_world_hash(world, HASH_START);
    int died_at = world->steps;
    uint32_t score = status().score;
    for (int i = 0; i < REWIND_DELAY_TICKS; i++)
        idle();
    for (int i = 0; i < REWIND_TICKS; i++) {
        int distance = world_distance(world);
        idle();
        assert_in_range(distance - world_distance(world), 1, 8);
        assert_int_equal(world_lag(world), 0);
        for (int x = world_distance(world); x < world_distance(world) + FIELD_WIDTH; x += 21)
            assert_int_equal(FIELD_HEIGHT - fields_count(&world->field,
                                                         (Rect){x, 0, 1, FIELD_HEIGHT}, FIELD_ROCK),
                             course_column(&world->course, x).ground);
    }
    assert_in_range(died_at - world->steps, 150, 250);
    assert_true(status().score < score);
    assert_int_equal(wizard_world_hash(world, HASH_START), hashes[world->steps]);
}

static void the_ghost_shows_the_way_once_and_then_does_it(void **state)
{
    start(SAFE_TICKS);
    idle_until_rewound(1);
    assert_int_equal(safe->ghost.mode, GHOST_SHOWING);
    int scorpion = safe->failed_at + WALKER_WIDTH;
    int nearest = FIELD_WIDTH;
    for (; world->fate == FATE_ALIVE; idle()) {
        int x = wizard_brush_cell(&safe->ghost.brush).x + world_distance(world);
        if (safe->ghost.brush.mode == BRUSH_CONJURING)
            nearest = min_int(nearest, abs(x - scorpion));
    }
    assert_in_range(nearest, 0, 4);
    assert_int_equal(
        fields_count(&world->field, (Rect){scorpion - 20, 0, 50, FIELD_HEIGHT}, FIELD_SAND), 0);

    idle_until_rewound(2);
    Fixed tank = world->tank;
    while (safe->ghost.mode == GHOST_POURING) {
        assert_true(world->tank >= tank);
        wizard_game_tick(&fixture, (PlayerInput){.held = BUTTON_A});
    }
    assert_true(world->fate == FATE_ALIVE && world->walker.x > scorpion + 8);
    idle_until_rewound(3);
    assert_int_equal(safe->ghost.mode, GHOST_SHOWING);
}

static void a_retry_keeps_a_second_player_and_the_brushes_and_has_sand(void **state)
{
    start(SAFE_TICKS);
    world->course.next_pickup.taken = true;
    world->tank = 0;
    wizard_game_idle_until(&fixture, 590);
    assert_int_equal(status().scorer, 0);
    sand_wizard.join(&fixture.game, 1);
    world->brushes[0] = wizard_brush_at((Point){7, 9});
    idle_until_rewound(1);
    assert_int_equal(status().players, 2);
    assert_int_equal(status().scorer, BOTH_PLAYERS);
    assert_int_equal(wizard_brush_cell(&world->brushes[0]).x, 7);
    assert_int_equal(world->tank, fixed_from(2000));
}

static void the_tip_comes_at_the_end_and_names_what_went_wrong(void **state)
{
    static const char *const words[OBSTACLE_KINDS] = {"scorpion",     "snake", "cactus",
                                                      "falling rock", "pit",   "boulder",
                                                      "wall",         "gate",  "dust devil"};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        wizard_game_approach(&fixture, kind);
        for (; !status().over; idle())
            assert_null(status().tip);
        assert_non_null(strstr(status().tip, words[kind]));
    }
    world->tank = 0;
    assert_non_null(strstr(status().tip, "ran dry"));
}

static void he_is_alive_and_the_brush_still_moves_while_the_world_runs_back(void **state)
{
    start(SAFE_TICKS);
    while (!safe->rewind_ticks)
        idle();
    assert_int_equal(world->fate, FATE_ALIVE);
    Point before = wizard_brush_cell(&world->brushes[0]);
    wizard_game_tick(&fixture, (PlayerInput){.roll_x = 3 * ROLL_PER_CELL});
    assert_int_equal(wizard_brush_cell(&world->brushes[0]).x, before.x + 3);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_newcomer_gets_the_whole_safe_start_and_little_more),
        cmocka_unit_test(an_abandoned_game_ends_within_93_seconds_however_long_the_safe_start),
        cmocka_unit_test(a_death_on_the_last_safe_tick_is_undone_and_one_on_the_next_is_not),
        cmocka_unit_test(the_world_and_score_run_back_smoothly_to_exactly_what_they_were),
        cmocka_unit_test(the_ghost_shows_the_way_once_and_then_does_it),
        cmocka_unit_test(a_retry_keeps_a_second_player_and_the_brushes_and_has_sand),
        cmocka_unit_test(the_tip_comes_at_the_end_and_names_what_went_wrong),
        cmocka_unit_test(he_is_alive_and_the_brush_still_moves_while_the_world_runs_back),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
