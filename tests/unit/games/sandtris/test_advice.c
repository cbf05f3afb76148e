/* What the game points out and says must be true of the sand. */
#include "games/sandtris/advice.h"
#include "games/sandtris/colours.h"
#include "games/sandtris/hints.h"
#include "support/grain_layouts.h"
#include "support/unit.h"

constexpr int COLOUR = 2;
constexpr int DEPTH = 5;

/* Lays one colour along the floor, for so many columns from each wall. */
static const GrainGrid *from_walls(int left, int right)
{
    static GrainGrid grid;
    grid = (GrainGrid){};
    grains_fill(&grid, (Rect){0, GRID_HEIGHT - DEPTH, left, DEPTH}, COLOUR);
    grains_fill(&grid, (Rect){GRID_WIDTH - right, GRID_HEIGHT - DEPTH, right, DEPTH}, COLOUR);
    return &grid;
}

static void a_gap_is_marked_only_where_both_walls_sand_nearly_meets(void **state)
{
    static const struct {
        int left, right, gap;
    } cases[] = {{40, GRID_WIDTH - 41, 1}, {40, GRID_WIDTH - 43, 1}, {40, GRID_WIDTH - 46, 0},
                 {GRID_WIDTH - 1, 0, 0},   {0, GRID_WIDTH - 1, 0},   {GRID_WIDTH, 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Hints hints = {};
        sandtris_hints_add(&hints, from_walls(cases[i].left, cases[i].right), COLOUR);
        Rect gap = region_bounds(&hints.gaps), rims = region_bounds(&hints.rims);
        assert_int_equal(gap.width > 0, cases[i].gap);
        assert_true(!gap.width || rect_contains(gap, (Point){41 - (i == 0), GRID_HEIGHT - 1}));
        assert_int_equal(region_count(&hints.rims), cases[i].left + cases[i].right);
        assert_true(rims.y == GRID_HEIGHT - DEPTH && rims.height == 1);
    }
}

static void a_drained_well_says_what_was_missing(void **state)
{
    static const struct {
        int left, right;
        const char *words;
    } cases[] = {{30, 0, "did not reach the right wall."},
                 {0, 30, "did not reach the left wall."},
                 {30, 30, "had both walls, but a gap between."},
                 {GRID_WIDTH, 0, "needed more grains to clear."}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(sandtris_advice_missing(from_walls(cases[i].left, cases[i].right)).text,
                            short_text("%s %s", sandtris_colour_name(COLOUR), cases[i].words).text);
    assert_string_equal(sandtris_advice_missing(from_walls(0, 0)).text,
                        "No colour touched a wall.");
}

static Well *start_match(Match *match, SandtrisMode mode)
{
    sandtris_match_start(match, mode, &(GameSetup){.players = 1, .difficulty = DIFFICULTY_NORMAL});
    return &match->wells[0];
}

static void the_tip_after_a_top_out_names_grey_sand_or_the_room_that_was_left(void **state)
{
    static Match match;
    const PlayHistory history = {.aimed = true};
    Well *well = start_match(&match, MODE_CLASSIC);
    well->lost = true;
    grains_fill(&well->sand, (Rect){0, GRID_HEIGHT - 120, 1, 120}, COLOUR);
    assert_string_equal(sandtris_advice_tip(&match, 0, &history).text,
                        "There was still room by the right wall.");
    grains_fill(&well->sand, (Rect){10, GRID_HEIGHT - 1, 30, 1}, GRAIN_GREY);
    assert_string_equal(sandtris_advice_tip(&match, 0, &history).text,
                        "20% of your sand was grey. Clears cancel grey sand.");
}

static void danger_rises_over_the_last_fifty_rows(void **state)
{
    static Match match;
    Well *well = start_match(&match, MODE_CLASSIC);
    for (int room = 60; room >= 0; room -= 20) {
        int top = well_pace(well).line + room;
        grains_fill(&well->sand, (Rect){5, top, 1, GRID_HEIGHT - top}, COLOUR);
        assert_int_equal(sandtris_well_danger(well), max_int(0, 100 - 2 * room));
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_marked_only_where_both_walls_sand_nearly_meets),
        cmocka_unit_test(a_drained_well_says_what_was_missing),
        cmocka_unit_test(the_tip_after_a_top_out_names_grey_sand_or_the_room_that_was_left),
        cmocka_unit_test(danger_rises_over_the_last_fifty_rows),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
