#include "games/wizard/draw/layout.h"
#include "games/wizard/state.h"
#include "games/wizard/wizard.h"
#include "support/fields.h"
#include "support/unit.h"
#include "support/worlds.h"

constexpr int DAB_CELLS = 29;

static WizardState game;
static World *const world = &game.world;
static Brush *const brush = &game.world.brushes[0];

static int reset(void **state)
{
    sand_wizard.start(&game, 0, &(GameSetup){.players = 1, .difficulty = DIFFICULTY_NORMAL});
    *brush = wizard_brush_at((Point){100, 50});
    return 0;
}

/* With the world standing still. Returns how many cells changed. */
static int work(PlayerInput input)
{
    return wizard_brush_tick(brush, &input, &world->field, &world->tank);
}

static int tank()
{
    return fixed_floor(world->tank);
}

static PlayerInput aimed(uint8_t held, int x, int y)
{
    return (PlayerInput){.held = held, .aiming = true, .aim_x = x, .aim_y = y};
}

static void a_conjures_a_disc_of_radius_3_at_1_a_cell(void **state)
{
    assert_int_equal(tank(), 10000);
    assert_int_equal(work((PlayerInput){.held = BUTTON_A}), DAB_CELLS);
    for (int y = -4; y <= 4; y++) {
        for (int x = -4; x <= 4; x++)
            assert_int_equal(field_at(&world->field, 100 + x, 50 + y) == FIELD_SAND,
                             x * x + y * y <= 9);
    }
    work((PlayerInput){.held = BUTTON_A});
    assert_int_equal(tank(), 10000 - DAB_CELLS);
}

static void b_erases_for_nothing_and_refunds_nothing(void **state)
{
    world->tank = fixed_from(DAB_CELLS + 1);
    work((PlayerInput){.held = BUTTON_A});
    assert_int_equal(work((PlayerInput){.held = BUTTON_B}), DAB_CELLS);
    assert_int_equal(fields_count_sand(&world->field), 0);
    assert_int_equal(tank(), 1);
}

static void rock_takes_neither(void **state)
{
    assert_int_equal(work(aimed(BUTTON_A, 100, 210)) + work(aimed(BUTTON_B, 100, 210)), 0);
    assert_int_equal(field_at(&world->field, 100, 210), FIELD_ROCK);
    assert_int_equal(tank(), 10000);
}

static void a_dry_tank_gives_what_it_has_and_says_so(void **state)
{
    world->tank = fixed_from(5);
    worlds_run(world, 1, (PlayerInput){.held = BUTTON_A});
    assert_int_equal(fields_count_sand(&world->field), 5);
    assert_int_equal(tank(), 0);
    assert_int_equal(worlds_events(world, EVENT_RAN_DRY), 1);
}

static void the_tank_refills_more_slowly_as_it_empties(void **state)
{
    static const int levels[] = {9900, 5000, 0};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        world->tank = fixed_from(levels[i]);
        worlds_run(world, 1, (PlayerInput){});
        assert_float_equal((double)world->tank / FIXED_ONE - levels[i],
                           0.5 / (1 + (10000 - levels[i]) / 10000.0), 0.001);
    }
    world->tank = fixed_from(9999);
    worlds_run(world, 9, (PlayerInput){});
    assert_int_equal(world->tank, fixed_from(10000));
}

static void a_flick_leaves_no_gap_but_a_new_touch_is_not_joined_on(void **state)
{
    work(aimed(BUTTON_A, 20, 50));
    work(aimed(BUTTON_A, 320, 50));
    assert_int_equal(fields_count(&world->field, (Rect){20, 47, 301, 7}, FIELD_SAND), 301 * 7);
    PlayerInput touch = aimed(BUTTON_FINGER, 20, 120);
    touch.pressed = BUTTON_FINGER;
    assert_int_equal(work(touch), DAB_CELLS);
}

static void a_stick_speeds_up_from_1_to_4_cells_over_10_ticks(void **state)
{
    for (int tick = 0; tick < 14; tick++) {
        int before = brush->fine.x;
        work((PlayerInput){.held = BUTTON_RIGHT});
        assert_int_equal(brush->fine.x - before, ROLL_PER_CELL * min_int(10 + 3 * tick, 40) / 10);
    }
    work((PlayerInput){});
    work((PlayerInput){.held = BUTTON_UP});
    assert_int_equal(wizard_brush_cell(brush).y, 49);
}

static void a_trackball_is_linear_and_carries_fractions(void **state)
{
    for (int tick = 0; tick < 40; tick++)
        work((PlayerInput){.roll_x = ROLL_PER_CELL / 4});
    work((PlayerInput){.roll_y = 100 * ROLL_PER_CELL});
    assert_int_equal(wizard_brush_cell(brush).x, 110);
    assert_int_equal(wizard_brush_cell(brush).y, 150);
}

static void it_reaches_every_corner_and_no_further(void **state)
{
    for (int corner = 0; corner < 8; corner++) {
        int16_t x = corner & 1 ? INT16_MAX : INT16_MIN;
        int16_t y = corner & 2 ? INT16_MAX : INT16_MIN;
        PlayerInput roll = {.held = BUTTON_A, .roll_x = x, .roll_y = y};
        work(corner & 4 ? aimed(BUTTON_A, x, y) : roll);
        work(roll);
        assert_int_equal(wizard_brush_cell(brush).x, corner & 1 ? 399 : 0);
        assert_int_equal(wizard_brush_cell(brush).y, corner & 2 ? 224 : 0);
    }
}

static void a_second_player_joins_with_a_brush_on_the_same_tank(void **state)
{
    const PlayerInput both[] = {aimed(BUTTON_A, 50, 20), aimed(BUTTON_A, 300, 20)};
    const PlayerInput second[] = {{0}, both[1]};
    sand_wizard.tick(&game, second, &(Cues){});
    assert_int_equal(tank(), 10000);
    assert_true(sand_wizard.status(&game).can_join);

    sand_wizard.join(&game, 1);
    sand_wizard.tick(&game, both, &(Cues){});
    assert_int_equal(fields_count(&world->field, (Rect){290, 10, 20, 20}, FIELD_SAND), DAB_CELLS);
    assert_int_equal(tank(), 10000 - 2 * DAB_CELLS);
    assert_int_equal(sand_wizard.status(&game).players, 2);
    assert_false(sand_wizard.status(&game).can_join);
}

static void the_first_player_keeps_their_cursor_whichever_side_joins(void **state)
{
    for (int newcomer = 0; newcomer < MAX_PLAYERS; newcomer++) {
        reset(state);
        sand_wizard.join(&game, newcomer);
        assert_int_equal(wizard_brush_cell(&world->brushes[!newcomer]).x, 100);
        assert_int_equal(wizard_brush_cell(&world->brushes[newcomer]).x, 300);
    }
}

static int touch(Size canvas, Point at)
{
    PlayerInput input = {.held = BUTTON_FINGER, .pressed = BUTTON_FINGER};
    sand_wizard.point(&game, canvas, at, &input);
    return work(input);
}

static void a_finger_conjures_and_the_switch_makes_it_erase_on_every_shape(void **state)
{
    static const Size shapes[] = {{16, 9}, {4, 3}, {1, 1}, {3, 4}, {9, 16}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        reset(state);
        Size canvas = sand_wizard.canvas_size(shapes[i]);
        WizardLayout layout = wizard_layout_for(canvas);
        Point at = {200 - wizard_layout_first_column(world, canvas.width), layout.field_top + 80};
        assert_int_equal(touch(canvas, at), DAB_CELLS);
        assert_int_equal(field_at(&world->field, 200, 83), FIELD_SAND);
        assert_int_equal(touch(canvas, rect_centre(layout.erase_switch)), 0);
        assert_int_equal(touch(canvas, at), DAB_CELLS);
        assert_int_equal(fields_count_sand(&world->field), 0);
    }
}

#define TEST(name) cmocka_unit_test_setup(name, reset)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(a_conjures_a_disc_of_radius_3_at_1_a_cell),
        TEST(b_erases_for_nothing_and_refunds_nothing),
        TEST(rock_takes_neither),
        TEST(a_dry_tank_gives_what_it_has_and_says_so),
        TEST(the_tank_refills_more_slowly_as_it_empties),
        TEST(a_flick_leaves_no_gap_but_a_new_touch_is_not_joined_on),
        TEST(a_stick_speeds_up_from_1_to_4_cells_over_10_ticks),
        TEST(a_trackball_is_linear_and_carries_fractions),
        TEST(it_reaches_every_corner_and_no_further),
        TEST(a_second_player_joins_with_a_brush_on_the_same_tank),
        TEST(the_first_player_keeps_their_cursor_whichever_side_joins),
        TEST(a_finger_conjures_and_the_switch_makes_it_erase_on_every_shape),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
