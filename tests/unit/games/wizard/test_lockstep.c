/* Whole games, with the linker passing each change of the grid through the functions here. */
#include "support/plain_field.h"
#include "support/unit.h"
#include "support/worlds.h"

static World world;
static PlainField plain;
static int steps_compared, cells_erased;

bool __real_field_put(Field *field, int x, int y, FieldCell cell);
void __real_field_scroll(Field *field, FieldColumn column);
void __real_field_step(Field *field);

bool __wrap_field_put(Field *field, int x, int y, FieldCell cell)
{
    cells_erased += plain_field_put(&plain, x, y, cell) && cell == FIELD_EMPTY;
    return __real_field_put(field, x, y, cell);
}

void __wrap_field_scroll(Field *field, FieldColumn column)
{
    plain_field_scroll(&plain, column);
    __real_field_scroll(field, column);
}

void __wrap_field_step(Field *field)
{
    plain_field_step(&plain);
    __real_field_step(field);
    assert_true(plain_field_equal(&plain, field));
    steps_compared++;
}

/* The second player scribbles behind the wizard, where it does him no harm. */
static void play_to_the_end(Difficulty difficulty, BotSetup setup, bool scribbling)
{
    WizardBot bot;
    wizard_bot_start(&bot, &setup);
    worlds_start(&world, difficulty);
    world.players = MAX_PLAYERS;
    plain_field_copy(&plain, &world.field);
    steps_compared = cells_erased = 0;
    for (int tick = 0; world.dead_ticks < ENDING_TICKS; tick++) {
        PlayerInput scribble = {.held = tick % 40 ? BUTTON_B : BUTTON_A,
                                .aiming = true,
                                .aim_x = (int16_t)(tick % 60),
                                .aim_y = (int16_t)(165 + tick * 7 % 50)};
        wizard_rules_tick(&world, (PlayerInput[]){wizard_bot_think(&bot, &world),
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
