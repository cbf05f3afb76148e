#include <stdlib.h>
#include <string.h>

#include "support/unit.h"
#include "support/visits.h"

constexpr int ROUND_TICKS = 45 * TICKS_PER_SECOND;

static void it_shows_action_from_both_titles_in_30_seconds_and_leaves_the_books_alone(void **state)
{
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    const Attract *attract = &rig->cabinet.screens.attract;
    int seconds_shown[MAX_GAMES] = {};
    for (int second = 0; second < 30; second++) {
        rig_wait(rig, TICKS_PER_SECOND);
        seconds_shown[attract_game(attract, &settings)] += attract->page != ATTRACT_TITLE;
    }
    assert_true(seconds_shown[game_named("sandtris-classic")] >= 8);
    assert_true(seconds_shown[game_named("sand-wizard")] >= 8);
    Audits only_time = {};
    audits_add(&only_time, AUDIT_POWERED_SECONDS, 30);
    assert_memory_equal(&rig->cabinet.saved.audits, &only_time, sizeof only_time);
    assert_memory_equal(&rig->cabinet.saved.scores, &(Scores){}, sizeof(Scores));
    free(rig);
}

/* Counts the rounds that have sound, in four passes through the games. Each game has `each`. */
static void check_audible_rounds(AttractSound sound, int each)
{
    Settings settings = rig_coin_settings();
    settings.attract.sound = sound;
    settings.attract.volume = 50;
    Rig *rig = rig_new(&settings);
    Attract *attract = &rig->cabinet.screens.attract;
    int audible[MAX_GAMES] = {};
    for (int round = 0; round < 4 * game_count; round++) {
        attract->rounds = (uint32_t)round;
        rig_wait(rig, 1);
        audible[attract_game(attract, &settings)] +=
            rig->cabinet.requests.mix.song && rig->cabinet.requests.mix.volume == 40;
    }
    for (int game = 0; game < game_count; game++)
        assert_int_equal(audible[game], each);
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(rig->cabinet.requests.mix.volume, 80);
    free(rig);
}

static void every_game_gets_its_share_of_sound_and_a_coin_is_always_loud(void **state)
{
    check_audible_rounds(ATTRACT_SOUND_OFF, 0);
    check_audible_rounds(ATTRACT_SOUND_OCCASIONAL, 1);
    check_audible_rounds(ATTRACT_SOUND_ALWAYS, 4);
}

static void the_screen_sleeps_until_a_control_or_coin_and_saves_are_rare(void **state)
{
    Settings settings = visits_only("sandtris-classic");
    settings.coins.free_play = true;
    settings.attract.idle_minutes = 1;
    Rig *rig = rig_new(&settings);
    rig_wait(rig, TICKS_PER_MINUTE - 1);
    assert_false(rig->cabinet.requests.blank);
    rig_wait(rig, 120 * TICKS_PER_MINUTE);
    assert_true(rig->cabinet.requests.blank);
    assert_null(rig->cabinet.requests.mix.song);
    assert_int_equal(rig->saves, 3);
    rig_press(rig, CONTROL_P1_A);
    assert_false(rig->cabinet.requests.blank);
    assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
    rig->cabinet.idle_ticks = TICKS_PER_MINUTE;
    rig_press(rig, CONTROL_COIN1);
    assert_false(rig->cabinet.requests.blank);
    assert_int_equal(rig->disk.credits.whole, 1);
    free(rig);
}

static void assert_paints_every_pixel(Rig *rig)
{
    static const Size shapes[] = {{16, 9}, {4, 3}, {9, 16}, {3, 4}, {1, 1}, {32, 9}};
    const Colour unpainted = 0x01010101;
    Hash before = cabinet_hash(&rig->cabinet);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        rig->cabinet.facts.display.shape = shapes[i];
        memset(rig->picture.pixels, 1, sizeof rig->picture.pixels);
        Canvas canvas = rig_draw(rig);
        int missed = 0;
        for (int pixel = 0; pixel < canvas.width * canvas.height; pixel++)
            missed += canvas.pixels[pixel] == unpainted;
        assert_int_equal(missed, 0);
        assert_int_equal(cabinet_hash(&rig->cabinet), before);
    }
}

static void every_player_screen_fills_any_shape_of_display(void **state)
{
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    problem_set(&rig->cabinet.facts.config_problem, "%0399d", 0);
    for (int page = 0; page < 6; page++) {
        rig_wait(rig, 8 * TICKS_PER_SECOND);
        assert_paints_every_pixel(rig);
    }
    rig_press(rig, CONTROL_COIN1);
    rig_press(rig, CONTROL_P1_START);
    rig_press(rig, CONTROL_P1_RIGHT);
    assert_paints_every_pixel(rig);
    rig_press(rig, CONTROL_P1_START);
    visits_wait_for_control(rig);
    rig_press(rig, CONTROL_P1_A);
    for (ScreenId screen = SCREEN_PLAY; screen <= SCREEN_SCORES; screen++) {
        assert_true(rig_wait_for(rig, screen, 5 * TICKS_PER_MINUTE));
        rig_wait(rig, TICKS_PER_SECOND);
        assert_paints_every_pixel(rig);
    }
    free(rig);
}

static void every_page_says_so_while_nothing_can_be_saved(void **state)
{
    static Picture untroubled;
    Rig *rig = rig_new(nullptr);
    problem_set(&rig->cabinet.facts.store_problem, "cannot save");
    for (int tick = 0; tick < ROUND_TICKS; tick += 4 * TICKS_PER_SECOND) {
        rig_wait(rig, 4 * TICKS_PER_SECOND);
        rig->cabinet.facts.cannot_save = false;
        rig_draw(rig);
        untroubled = rig->picture;
        rig->cabinet.facts.cannot_save = true;
        rig_draw(rig);
        bool same = memcmp(&untroubled, &rig->picture, sizeof untroubled) == 0;
        /* The title shows the store's problem whether or not saving has stopped. */
        assert_int_equal(same, rig->cabinet.screens.attract.page == ATTRACT_TITLE);
    }
    free(rig);
}

static void no_lit_pixel_stands_still_through_a_round(void **state)
{
    static Picture first;
    static bool changed[CANVAS_MAX_PIXELS];
    Settings settings = visits_only("sandtris-classic");
    Rig *rig = rig_new(&settings);
    rig_wait(rig, 5 * TICKS_PER_SECOND);
    Canvas canvas = rig_draw(rig);
    first = rig->picture;
    for (int tick = 0; tick < ROUND_TICKS; tick += 60) {
        rig_wait(rig, 60);
        if (rig_draw(rig).width != canvas.width)
            continue;
        for (int pixel = 0; pixel < canvas.width * canvas.height; pixel++)
            changed[pixel] |= rig->picture.pixels[pixel] != first.pixels[pixel] ||
                              (first.pixels[pixel] & 0xe0e0e0) == 0;
    }
    assert_null(memchr(changed, false, (size_t)(canvas.width * canvas.height)));
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shows_action_from_both_titles_in_30_seconds_and_leaves_the_books_alone),
        cmocka_unit_test(every_game_gets_its_share_of_sound_and_a_coin_is_always_loud),
        cmocka_unit_test(the_screen_sleeps_until_a_control_or_coin_and_saves_are_rare),
        cmocka_unit_test(every_player_screen_fills_any_shape_of_display),
        cmocka_unit_test(every_page_says_so_while_nothing_can_be_saved),
        cmocka_unit_test(no_lit_pixel_stands_still_through_a_round),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
