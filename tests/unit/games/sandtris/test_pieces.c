#include <string.h>

#include "games/sandtris/aiming.h"
#include "games/sandtris/piece.h"
#include "support/grain_layouts.h"
#include "support/unit.h"

static void the_five_shapes_are_made_of_8_by_8_squares(void **state)
{
    static const char *const outlines[SHAPE_COUNT] = {"##/##/", "####/", ".#./###/.#./",
                                                      "#./#./##/", ".##/##./"};
    assert_int_equal(SHAPE_COUNT, 5);
    for (PieceShape shape = 0; shape < SHAPE_COUNT; shape++) {
        Piece piece = {shape, 2, 9};
        Size size = sandtris_piece_size(piece);
        int columns = (int)strcspn(outlines[shape], "/");
        assert_int_equal(size.width, 8 * columns);
        assert_int_equal(size.height, 8 * strlen(outlines[shape]) / (columns + 1));
        GrainGrid grid = {};
        sandtris_piece_shatter(piece, (Point){50, 0}, &grid);
        for (int y = 0; y < size.height; y++)
            for (int x = 0; x < size.width; x++) {
                bool solid = outlines[shape][y / 8 * (columns + 1) + x / 8] == '#';
                assert_int_equal(sandtris_piece_covers(piece, x, y), solid);
                assert_int_equal(grid.grains[y][50 + x], solid ? piece_grain(piece, x, y) : 0);
            }
        assert_int_equal(grains_count(&grid, 2), sandtris_piece_grain_count(piece));
    }
    assert_int_equal(sandtris_piece_grain_count((Piece){.shape = SHAPE_SQUARE}), 256);
}

static void a_piece_has_every_shade_of_its_colour(void **state)
{
    unsigned shades = 0;
    for (int cell = 0; cell < 256; cell++)
        shades |= 1U << grain_shade(piece_grain((Piece){SHAPE_SQUARE, 1, 3}, cell % 16, cell / 16));
    assert_int_equal(shades, (1 << GRAIN_SHADES) - 1);
}

static void assert_next_bag_holds_two_each_of(Dealer *dealer, int colours)
{
    int counts[GRAIN_GREY + 1] = {};
    for (int i = 0; i < 2 * colours; i++)
        counts[sandtris_dealer_deal(dealer).colour]++;
    for (int colour = 1; colour <= colours; colour++)
        assert_int_equal(counts[colour], 2);
}

static void colours_come_from_a_bag_of_four_and_later_five(void **state)
{
    Dealer dealer = {.rng = {5}, .fifth_colour_from = 36};
    for (int bag = 0; bag < 10; bag++)
        assert_next_bag_holds_two_each_of(&dealer, bag < 5 ? 4 : 5);
}

static void a_colour_follows_itself_only_as_the_last_of_a_bag(void **state)
{
    Dealer dealer = {.rng = {7}, .fifth_colour_from = 400};
    for (int i = 0, last = 0; i < 800; i++) {
        int colour = sandtris_dealer_deal(&dealer).colour;
        assert_true(colour != last || dealer.bag_count == 0);
        last = colour;
    }
}

static void a_lesson_is_four_pieces_of_one_colour_before_the_first_bag(void **state)
{
    Dealer dealer = {.rng = {7}, .lesson = true, .fifth_colour_from = 400};
    for (int i = 0; i < 4; i++)
        assert_int_equal(sandtris_dealer_deal(&dealer).colour, LESSON_COLOUR);
    assert_next_bag_holds_two_each_of(&dealer, 4);
}

static void every_shape_comes_in_every_colour_about_equally(void **state)
{
    Dealer dealer = {.rng = {5}};
    int counts[SHAPE_COUNT][GRAIN_COLOURS] = {};
    for (int i = 0; i < 5000; i++) {
        Piece piece = sandtris_dealer_deal(&dealer);
        counts[piece.shape][piece.colour - 1]++;
    }
    for (int i = 0; i < SHAPE_COUNT * GRAIN_COLOURS; i++)
        assert_in_range(counts[i / GRAIN_COLOURS][i % GRAIN_COLOURS], 150, 250);
}

static int moved(Aiming *aiming, PlayerInput input)
{
    return sandtris_aiming_read(aiming, &input, 40).aim - 40;
}

static bool drops(Aiming *aiming, uint8_t held, uint8_t pressed)
{
    return sandtris_aiming_read(aiming, &(PlayerInput){.held = held, .pressed = pressed}, 40).drop;
}

static void the_stick_moves_one_grain_then_repeats_after_8_ticks_rising_to_two(void **state)
{
    static const int expected[] = {1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2};
    Aiming aiming = {};
    for (int side = -1; side <= 1; side += 2) {
        uint8_t button = side < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
        for (int tick = 0; tick < COUNT_OF(expected); tick++)
            assert_int_equal(
                moved(&aiming, (PlayerInput){.held = button, .pressed = tick ? 0 : button}),
                side * expected[tick]);
    }
}

static void taps_on_consecutive_ticks_each_count(void **state)
{
    Aiming aiming = {};
    for (int tap = 0; tap < 20; tap++)
        assert_int_equal(moved(&aiming, (PlayerInput){.held = BUTTON_LEFT, .pressed = BUTTON_LEFT}),
                         -1);
}

static void the_trackball_is_linear_and_carries_fractions(void **state)
{
    Aiming aiming = {};
    int slowly = 0;
    for (int tick = 0; tick < 100; tick++)
        slowly += moved(&aiming, (PlayerInput){.roll_x = -30});
    assert_int_equal(slowly, -30);
    assert_int_equal(moved(&aiming, (PlayerInput){.roll_x = 3000}), 30);
}

static void a_drop_needs_a_fresh_press_and_not_a_brushed_diagonal(void **state)
{
    Aiming aiming = {};
    assert_true(drops(&aiming, BUTTON_A, BUTTON_A));
    assert_false(drops(&aiming, BUTTON_A, 0));
    assert_true(drops(&aiming, BUTTON_B, BUTTON_B));
    assert_true(drops(&aiming, BUTTON_DOWN, BUTTON_DOWN));
    assert_false(drops(&aiming, BUTTON_DOWN | BUTTON_LEFT, BUTTON_DOWN));
    assert_false(drops(&aiming, BUTTON_UP, BUTTON_UP));
}

static void a_finger_aims_and_drops_as_it_lifts(void **state)
{
    Aiming aiming = {};
    assert_int_equal(moved(&aiming, (PlayerInput){.aiming = true, .aim_x = 75}), 35);
    assert_false(drops(&aiming, BUTTON_FINGER, BUTTON_FINGER));
    assert_false(drops(&aiming, BUTTON_FINGER, 0));
    assert_true(drops(&aiming, 0, 0));
    assert_false(drops(&aiming, 0, 0));
}

static void a_finger_that_was_down_before_the_game_drops_nothing(void **state)
{
    Aiming aiming = {};
    assert_false(drops(&aiming, BUTTON_FINGER, 0));
    assert_false(drops(&aiming, 0, 0));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_shapes_are_made_of_8_by_8_squares),
        cmocka_unit_test(a_piece_has_every_shade_of_its_colour),
        cmocka_unit_test(colours_come_from_a_bag_of_four_and_later_five),
        cmocka_unit_test(a_colour_follows_itself_only_as_the_last_of_a_bag),
        cmocka_unit_test(a_lesson_is_four_pieces_of_one_colour_before_the_first_bag),
        cmocka_unit_test(every_shape_comes_in_every_colour_about_equally),
        cmocka_unit_test(the_stick_moves_one_grain_then_repeats_after_8_ticks_rising_to_two),
        cmocka_unit_test(taps_on_consecutive_ticks_each_count),
        cmocka_unit_test(the_trackball_is_linear_and_carries_fractions),
        cmocka_unit_test(a_drop_needs_a_fresh_press_and_not_a_brushed_diagonal),
        cmocka_unit_test(a_finger_aims_and_drops_as_it_lifts),
        cmocka_unit_test(a_finger_that_was_down_before_the_game_drops_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
