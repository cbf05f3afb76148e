#include <stdlib.h>
#include <string.h>

#include "support/unit.h"
#include "support/visits.h"

constexpr int ROUND_TICKS = 41 * TICKS_PER_SECOND;

static void it_shows_each_game_on_offer_and_leaves_the_books_alone(void **state)
{
    Settings settings = rig_coin_settings();
    settings.cabinet.games = 1 << 1 | 1 << 3;
    Rig *rig = rig_new(&settings);
    int seen[MAX_GAMES] = {};
    for (int tick = 0; tick < 2 * ROUND_TICKS; tick++) {
        rig_wait(rig, 1);
        seen[rig->cabinet.screens.attract.game] |= 1 << rig->cabinet.screens.attract.page;
    }
    int round = 1 << ATTRACT_TITLE | 1 << ATTRACT_HOW_TO | 1 << ATTRACT_DEMO | 1 << ATTRACT_SCORES;
    assert_memory_equal(seen, ((int[MAX_GAMES]){0, round, 0, round}), sizeof seen);
    Audits only_time = {};
    audits_add(&only_time, AUDIT_POWERED_SECONDS, 2 * ROUND_TICKS / TICKS_PER_SECOND);
    assert_memory_equal(&rig->cabinet.saved.audits, &only_time, sizeof only_time);
    assert_memory_equal(&rig->cabinet.saved.scores, &(Scores){}, sizeof(Scores));
    free(rig);
}

static int audible_rounds_in_eight(AttractSound sound)
{
    Settings settings = rig_coin_settings();
    settings.attract.sound = sound;
    settings.attract.volume = 50;
    Rig *rig = rig_new(&settings);
    int audible = 0;
    for (uint32_t round = 0; round < 8; round++) {
        rig->cabinet.screens.attract.rounds = round;
        rig_wait(rig, 1);
        audible += rig->cabinet.requests.mix.song && rig->cabinet.requests.mix.volume == 40;
    }
    rig_press(rig, CONTROL_COIN1);
    assert_int_equal(rig->cabinet.requests.mix.volume, 80);
    free(rig);
    return audible;
}

static void its_sound_follows_its_settings_and_a_coin_is_always_loud(void **state)
{
    assert_int_equal(audible_rounds_in_eight(ATTRACT_SOUND_OFF), 0);
    assert_int_equal(audible_rounds_in_eight(ATTRACT_SOUND_OCCASIONAL), 2);
    assert_int_equal(audible_rounds_in_eight(ATTRACT_SOUND_ALWAYS), 8);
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
    settings.cabinet.games = 1 << 2 | 1 << 3;
    Rig *rig = rig_new(&settings);
    problem_set(&rig->cabinet.facts.config_problem, "%0399d", 0);
    for (int page = 0; page < 5; page++) {
        rig_wait(rig, 8 * TICKS_PER_SECOND);
        assert_paints_every_pixel(rig);
    }
    rig_press(rig, CONTROL_COIN1);
    rig_press(rig, CONTROL_P1_START);
    rig_press(rig, CONTROL_P1_RIGHT);
    assert_paints_every_pixel(rig);
    rig_press(rig, CONTROL_P1_START);
    for (ScreenId screen = SCREEN_PLAY; screen <= SCREEN_SCORES; screen++) {
        assert_true(rig_wait_for(rig, screen, 5 * TICKS_PER_MINUTE));
        rig_wait(rig, TICKS_PER_SECOND);
        assert_paints_every_pixel(rig);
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
        cmocka_unit_test(it_shows_each_game_on_offer_and_leaves_the_books_alone),
        cmocka_unit_test(its_sound_follows_its_settings_and_a_coin_is_always_loud),
        cmocka_unit_test(the_screen_sleeps_until_a_control_or_coin_and_saves_are_rare),
        cmocka_unit_test(every_player_screen_fills_any_shape_of_display),
        cmocka_unit_test(no_lit_pixel_stands_still_through_a_round),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
