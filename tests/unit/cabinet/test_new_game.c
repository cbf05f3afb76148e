/* A game gets all of the cabinet from one row in the table, and game select fits any number. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/menu_canvas.h"
#include "cabinet/screens/select_layout.h"
#include "cabinet/screens/status_bar.h"
#include "games/sandtris/sandtris.h"
#include "games/wizard/wizard.h"
#include "support/command_line.h"
#include "support/hand.h"
#include "support/scratch.h"
#include "support/tiny_games.h"
#include "support/unit.h"
#include "support/visits.h"

TABLE_OF_GAMES(&sandtris_classic, &tiny_race, &sand_wizard);
constexpr int RACE = 1;

static void it_is_offered_on_game_select_after_the_featured_games(void **state)
{
    Rig *rig = rig_new(nullptr);
    rig_press(rig, CONTROL_P1_START);
    rig_press(rig, CONTROL_P1_RIGHT);
    assert_ptr_equal(games[rig->cabinet.visit.chosen], &sand_wizard);
    rig_press(rig, CONTROL_P1_DOWN);
    rig_press(rig, CONTROL_P1_A);
    assert_string_equal(cabinet_summary(&rig->cabinet).game, "tiny-race");
    free(rig);
}

static void it_gets_its_pages_in_the_attract_loop(void **state)
{
    Rig *rig = rig_new(nullptr);
    const Attract *attract = &rig->cabinet.screens.attract;
    rig->cabinet.screens.attract.rounds = 2;
    unsigned pages = 0;
    while (attract->rounds == 2) {
        if (attract_game(attract, cabinet_settings(&rig->cabinet)) == RACE)
            pages |= 1U << attract->page;
        rig_wait(rig, TICKS_PER_SECOND);
        rig_draw(rig);
    }
    assert_int_equal(pages, 1 << ATTRACT_TITLE | 1 << ATTRACT_HOW_TO | 1 << ATTRACT_DEMO |
                                1 << ATTRACT_SCORES);
    free(rig);
}

static void it_and_its_option_are_in_the_menu(void **state)
{
    Hand hand = hand_in_menu(METHOD_STICK, nullptr);
    hand_choose(hand, "Settings/Games");
    Row row;
    assert_true(hand_finds(hand, "Tiny Race", nullptr));
    assert_true(hand_finds(hand, "Race presses", &row));
    assert_string_equal(row.value, "3");
    free(hand.rig);
}

#define RACE_TAKING(wait)                                                                          \
    "press p1-start\nwait 340\nwait " wait "\npress p1-a\npress p1-a\nwait 4000\n"

static void its_times_rank_least_first_and_are_saved_with_its_audits_and_record_run(void **state)
{
    scratch_write("c", "cabinet = { games = [\"tiny-race\"]; race_presses = 2; };");
    const char *unfinished = "press p1-start\nwait 400\npress p1-a\nwait 4000\n";
    const char *scripts[] = {RACE_TAKING("300"), RACE_TAKING("120"), RACE_TAKING("600"),
                             unfinished};
    for (int i = 0; i < COUNT_OF(scripts); i++)
        assert_int_equal(command_line_run("simulate - --config c --state-dir s", scripts[i]).status,
                         0);
    const char *scores = command_line_run("scores --state-dir s", "").out;
    assert_contains(scores, "1  ---         0:02.45");
    assert_contains(scores, "3  ---         0:10.45");
    assert_null(strstr(scores, "4  ---"));
    assert_contains(command_line_run("audits --csv --state-dir s", "").out, "plays.tiny-race,4,4");
    assert_contains(scratch_read("s/record-tiny-race"), " 1 1 2 1 245 ");
}

static void check_layout(Size canvas, int count)
{
    SelectLayout layout = select_layout(canvas, count);
    Rect page = {0, 0, canvas.width, canvas.height - STATUS_BAR_HEIGHT};
    for (int i = 0; i < count; i++) {
        Rect place = layout.places[i];
        Rect shown = rect_intersection(place, page);
        assert_memory_equal(&shown, &place, sizeof place);
        assert_true(place.width >= 70 && place.height >= (i < SELECT_CARDS ? 96 : 16));
        assert_false(rect_overlaps(place, layout.goal) || rect_overlaps(place, layout.exit));
        for (int other = 0; other < i; other++)
            assert_false(rect_overlaps(place, layout.places[other]));
    }
    assert_true(layout.goal.y + layout.goal.height <= page.height);
}

static void game_select_lays_out_one_to_twelve_games_on_any_screen(void **state)
{
    static const Size shapes[] = {{16, 9}, {4, 3}, {5, 4},  {9, 16},
                                  {3, 4},  {1, 1}, {32, 9}, {9, 32}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int count = 1; count <= MAX_GAMES; count++)
            check_layout(menu_canvas_size(shapes[i]), count);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_offered_on_game_select_after_the_featured_games),
        cmocka_unit_test(it_gets_its_pages_in_the_attract_loop),
        cmocka_unit_test(it_and_its_option_are_in_the_menu),
        SCRATCH_TEST(its_times_rank_least_first_and_are_saved_with_its_audits_and_record_run),
        cmocka_unit_test(game_select_lays_out_one_to_twelve_games_on_any_screen),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
