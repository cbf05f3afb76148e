#include <stdlib.h>
#include <string.h>

#include "cabinet/prediction.h"
#include "support/rig.h"
#include "support/unit.h"

constexpr int TICKS = 900;
constexpr int TICKS_BETWEEN_PICTURES = 20;

static Prediction prediction;
static Picture guessed;

static Rig *start_playing(int game)
{
    Settings settings;
    settings_default(&settings);
    settings.cabinet.games = game_set_of(game);
    Rig *rig = rig_new(&settings);
    rig_press(rig, CONTROL_P1_START);
    for (int tick = 0; !prediction_run(&prediction, &rig->cabinet, 1); tick++) {
        assert_true(tick < 30 * TICKS_PER_SECOND);
        rig_wait(rig, 1);
    }
    return rig;
}

static void a_prediction_that_comes_true_is_the_real_picture(void **state)
{
    for (int game = 0; game < game_count; game++) {
        Rig *rig = start_playing(game);
        int right = 0, wrong = 0;
        for (int tick = 0; tick < TICKS && prediction_run(&prediction, &rig->cabinet, 1); tick++) {
            autoplay_tick(&rig->cabinet, &rig->autoplayer, 0, &rig->panel);
            bool came_true = prediction_came_true(&prediction, &rig->panel, 1);
            rig_wait(rig, 1);
            wrong += !came_true;
            if (!came_true || right++ % TICKS_BETWEEN_PICTURES)
                continue;
            Canvas real = rig_draw(rig);
            cabinet_draw(&prediction.cabinet, &guessed);
            assert_memory_equal(guessed.pixels, real.pixels,
                                sizeof(Colour) * real.width * real.height);
        }
        assert_true(right > TICKS / 10 && wrong > 0);
        free(rig);
    }
}

static void predicting_a_whole_game_leaves_the_cabinet_as_it_was(void **state)
{
    static Cabinet before;
    Rig *rig = start_playing(0);
    memcpy(&before, &rig->cabinet, sizeof before);
    assert_false(prediction_run(&prediction, &rig->cabinet, 60 * TICKS_PER_MINUTE));
    assert_memory_equal(&before, &rig->cabinet, sizeof before);
    free(rig);
}

static void any_input_or_another_count_of_ticks_makes_it_wrong(void **state)
{
    Rig *rig = start_playing(0);
    assert_true(prediction_run(&prediction, &rig->cabinet, 1));
    assert_true(prediction_came_true(&prediction, &(Panel){}, 1));
    assert_false(prediction_came_true(&prediction, &(Panel){}, 2));
    const Panel changes[] = {
        {.held[CONTROL_P2_B] = true}, {.presses[CONTROL_COIN1] = 1}, {.roll[1].y = -1},
        {.pointer.moved = true},      {.pointer.touched = true},     {.pointer.down = true},
    };
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_false(prediction_came_true(&prediction, &changes[i], 1));
    free(rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prediction_that_comes_true_is_the_real_picture),
        cmocka_unit_test(predicting_a_whole_game_leaves_the_cabinet_as_it_was),
        cmocka_unit_test(any_input_or_another_count_of_ticks_makes_it_wrong),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
