#include "games/games.h"
#include "support/fields.h"
#include "support/unit.h"
#include "support/worlds.h"

static World world;
static WizardBot bot;

static void start(Difficulty difficulty, BotSetup setup)
{
    worlds_start(&world, difficulty);
    wizard_bot_start(&bot, &setup);
}

/* No stretch is impossible. */
static void
the_best_bot_reaches_the_finale_at_full_difficulty_on_stick_and_on_trackball(void **state)
{
    static const int ramps[DIFFICULTY_COUNT] = {28000, 20000, 13000};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int trackball = 0; trackball < 2; trackball++) {
            start(difficulty, (BotSetup){.skill = SKILL_BEST, .trackball = trackball});
            assert_int_equal(world.course.ramp, ramps[difficulty]);
            worlds_play(&world, &bot, ramps[difficulty]);
            assert_int_equal(world.fate, FATE_ALIVE);
            assert_int_equal(world.finales, 1);
        }
    }
}

static void it_uses_one_control_at_a_speed_that_a_person_could_match(void **state)
{
    constexpr int STICK = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT;
    for (int trackball = 0; trackball < 2; trackball++) {
        start(DIFFICULTY_HARD, (BotSetup){.skill = SKILL_BEST, .trackball = trackball});
        for (int tick = 0; tick < 2500; tick++) {
            PlayerInput input = wizard_bot_think(&bot, &world);
            int roll = max_int(abs(input.roll_x), abs(input.roll_y));
            assert_false(input.aiming);
            assert_in_range(roll, 0, trackball ? STICK_FASTEST : 0);
            assert_false(trackball && input.held & STICK);
            worlds_run(&world, 1, input);
        }
    }
}

static void it_can_play_the_second_brush(void **state)
{
    start(DIFFICULTY_NORMAL, (BotSetup){.player = 1, .skill = SKILL_BEST});
    world.players = 2;
    while (world.fate == FATE_ALIVE && world_distance(&world) < 3000)
        wizard_rules_tick(&world, (PlayerInput[]){{0}, wizard_bot_think(&bot, &world)});
    assert_int_equal(world.fate, FATE_ALIVE);
}

static void it_digs_him_out_from_under_a_rock(void **state)
{
    worlds_start_empty(&world);
    wizard_bot_start(&bot, &(BotSetup){.skill = SKILL_BEST});
    int ground = fixed_floor(world.walker.feet);
    fields_fill(&world.field, (Rect){140, ground - 30, 40, 10}, FIELD_ROCK);
    fields_heap(&world.field, (Point){166, ground - 12});
    worlds_play(&world, &bot, 400);
    assert_int_equal(world.fate, FATE_ALIVE);
}

static void an_abandoned_game_ends_and_a_copy_plays_on_alike(void **state)
{
    static Game game, copy;
    const PlayerInput inputs[MAX_PLAYERS] = {{.held = BUTTON_A | BUTTON_LEFT}};
    game_start(&game, game_named("sand-wizard"), (GameSetup){.players = 1, DIFFICULTY_NORMAL});
    for (int tick = 0; !game_status(&game).over; tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        if (tick % 100 == 0)
            copy = game;
        game_tick(&game, inputs, &(Cues){});
        game_tick(&copy, inputs, &(Cues){});
    }
    assert_int_equal(game_hash(&game, HASH_START), game_hash(&copy, HASH_START));
    assert_false(game_status(&game).can_join);
}

static void a_greedy_bot_scores_three_times_what_a_cautious_one_does(void **state)
{
    constexpr int DISTANCE = 10000;
    uint32_t scores[2] = {};
    for (int game = 0; game < 4; game++) {
        start(DIFFICULTY_NORMAL,
              (BotSetup){.seed = game / 2, .skill = SKILL_GOOD, .trackball = game / 2});
        bot.greed = game % 2 ? GREED_GREEDY : GREED_CAUTIOUS;
        worlds_play(&world, &bot, DISTANCE);
        assert_int_equal(world.fate, FATE_ALIVE);
        scores[game % 2] += wizard_world_score(&world);
    }
    assert_true(scores[1] >= 3 * scores[0]);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_best_bot_reaches_the_finale_at_full_difficulty_on_stick_and_on_trackball),
        cmocka_unit_test(it_uses_one_control_at_a_speed_that_a_person_could_match),
        cmocka_unit_test(it_can_play_the_second_brush),
        cmocka_unit_test(it_digs_him_out_from_under_a_rock),
        cmocka_unit_test(an_abandoned_game_ends_and_a_copy_plays_on_alike),
        cmocka_unit_test(a_greedy_bot_scores_three_times_what_a_cautious_one_does),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
