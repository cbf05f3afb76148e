/* A flash is the picture's mean brightness rising and then falling by a tenth of white. */
#include <stdlib.h>

#include "support/unit.h"
#include "support/visits.h"

constexpr int SWING = 255 / 10;
constexpr int MOST_SWINGS_A_SECOND = 2 * 3;
constexpr int SAMPLE_STEP = 7;

typedef struct {
    int tick;
    int extreme;   /* the brightest since a rise, or the darkest since a fall */
    int direction; /* of the last swing */
    bool swung[TICKS_PER_SECOND];
    int most_swings;
} Photometer;

static void photometer_add(Photometer *meter, int brightness)
{
    int change = meter->tick ? brightness - meter->extreme : 0;
    bool onwards = !meter->tick || sign_int(change) == meter->direction;
    bool swung = !onwards && abs(change) >= SWING;
    if (swung)
        meter->direction = sign_int(change);
    if (swung || onwards)
        meter->extreme = brightness;
    meter->swung[meter->tick++ % TICKS_PER_SECOND] = swung;
    int swings = 0;
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        swings += meter->swung[i];
    meter->most_swings = max_int(meter->most_swings, swings);
}

static int mean_brightness(Canvas canvas)
{
    int sum = 0;
    int pixels = canvas.width * canvas.height;
    for (int i = 0; i < pixels; i += SAMPLE_STEP) {
        Colour colour = canvas.pixels[i];
        sum += (int)((colour >> 16 & 0xff) * 2 + (colour >> 8 & 0xff) * 7 + (colour & 0xff)) / 10;
    }
    return sum * SAMPLE_STEP / pixels;
}

static int swings_of_strobe(int period_ticks)
{
    Photometer meter = {};
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
        photometer_add(&meter, tick % period_ticks ? 60 : 90);
    return meter.most_swings;
}

static void the_photometer_tells_three_flashes_a_second_from_four(void **state)
{
    assert_int_equal(swings_of_strobe(TICKS_PER_SECOND / 3), MOST_SWINGS_A_SECOND);
    assert_true(swings_of_strobe(TICKS_PER_SECOND / 4) > MOST_SWINGS_A_SECOND);
}

static void mash_buttons(Rig *rig)
{
    panel_set(&rig->panel, CONTROL_P1_A, rig->cabinet.tick % 6 < 3);
    panel_set(&rig->panel, CONTROL_P1_START, rig->cabinet.tick % 6 < 3);
    rig_wait(rig, 1);
}

static void watch_mashing(Rig *rig, int seconds)
{
    Photometer meter = {};
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        mash_buttons(rig);
        photometer_add(&meter, mean_brightness(rig_draw(rig)));
    }
    assert_in_range(meter.most_swings, 1, MOST_SWINGS_A_SECOND);
}

static int ticks_to_game_over(const Rig *rig)
{
    Rig *trial = malloc(sizeof *trial);
    *trial = *rig;
    int ticks = 0;
    for (; trial->cabinet.screen == SCREEN_PLAY; ticks++)
        mash_buttons(trial);
    free(trial);
    return ticks;
}

/* Screens change fastest for someone who hits A and Start as fast as they can. */
static void no_death_or_change_of_screen_flashes_more_than_three_times_a_second(void **state)
{
    constexpr int DEATH_SECONDS = 5;
    constexpr int NEXT_GAME_SECONDS = 3;
    for (int game = 0; game < game_count; game++) {
        Rig *rig = rig_new(nullptr);
        rig->cabinet.saved.preferences.effective.cabinet.initials = false;
        rig->cabinet.saved.preferences.effective.cabinet.safe_seconds = 0;
        rig->cabinet.visit.chosen = game;
        while (rig->cabinet.screen != SCREEN_PLAY)
            mash_buttons(rig);
        for (int left = ticks_to_game_over(rig); left > DEATH_SECONDS * TICKS_PER_SECOND; left--)
            mash_buttons(rig);
        watch_mashing(rig, DEATH_SECONDS + NEXT_GAME_SECONDS);
        assert_int_equal(rig->cabinet.visit.number, 2);
        free(rig);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_photometer_tells_three_flashes_a_second_from_four),
        cmocka_unit_test(no_death_or_change_of_screen_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
