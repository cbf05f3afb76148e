/* Whole games, with the linker passing each change of the grid through the functions here. */
#include "support/plain_dunes.h"
#include "support/unit.h"
#include "support/worlds.h"

static World world;
static PlainDunes plain;
static int steps_compared, cells_erased;

bool __real_dunes_put(Dunes *dunes, int x, int y, DunesCell cell);
void __real_dunes_scroll(Dunes *dunes, DunesColumn column);
void __real_dunes_step(Dunes *dunes);

bool __wrap_dunes_put(Dunes *dunes, int x, int y, DunesCell cell)
{
    cells_erased += plain_dunes_put(&plain, x, y, cell) && cell == DUNES_EMPTY;
    return __real_dunes_put(dunes, x, y, cell);
}

void __wrap_dunes_scroll(Dunes *dunes, DunesColumn column)
{
    plain_dunes_scroll(&plain, column);
    __real_dunes_scroll(dunes, column);
}

void __wrap_dunes_step(Dunes *dunes)
{
    plain_dunes_step(&plain);
    __real_dunes_step(dunes);
    assert_true(plain_dunes_equal(&plain, dunes));
    steps_compared++;
}

/* The second player scribbles behind the wizard, where it does him no harm. */
static void play_to_the_end(Difficulty difficulty, BotSetup setup, bool scribbling)
{
    WizardBot bot;
    wizard_bot_start(&bot, &setup);
    worlds_start(&world, difficulty);
    world.players = MAX_PLAYERS;
    plain_dunes_copy(&plain, &world.dunes);
    steps_compared = cells_erased = 0;
    for (int tick = 0; world.dead_ticks < ENDING_TICKS; tick++) {
        PlayerInput scribble = {.held = tick % 40 ? BUTTON_B : BUTTON_A,
                                .aiming = true,
                                .aim_x = (int16_t)(tick % 60),
                                .aim_y = (int16_t)(165 + tick * 7 % 50)};
        world_tick(&world, (PlayerInput[]){wizard_bot_think(&bot, &world),
                                           scribbling ? scribble : (PlayerInput){}});
    }
    assert_int_equal(steps_compared, world.steps + ENDING_TICKS);
}

static void the_step_equals_a_plain_scan_through_the_best_bots_game(void **state)
{
    play_to_the_end(DIFFICULTY_HARD, (BotSetup){.skill = SKILL_BEST}, false);
    assert_true(world_distance(&world) > world.course.ramp);
}

static void and_through_a_novices_game_with_a_second_player_erasing(void **state)
{
    play_to_the_end(DIFFICULTY_NORMAL, (BotSetup){.seed = 3, .trackball = true}, true);
    assert_true(cells_erased > 1000);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_step_equals_a_plain_scan_through_the_best_bots_game),
        cmocka_unit_test(and_through_a_novices_game_with_a_second_player_erasing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
