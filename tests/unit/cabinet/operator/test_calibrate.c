/* Reaching and finishing the calibration page by a finger alone, on screens that are wrong. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/hand.h"
#include "support/unit.h"

/* Each says what a screen really reads at its edges. */
static const TouchCalibration screens[] = {
    {false, 1000, 0, 0, 1000},
    {true, 0, 1000, 0, 1000},
    {false, 300, 700, 350, 650},
    {true, 800, 250, 700, 200},
};

static int between(int pixel, int pixels, int first_edge, int last_edge)
{
    return (first_edge + (last_edge - first_edge) * pixel / pixels) * (TOUCH_RANGE - 1) /
           TOUCH_EDGE_SCALE;
}

/* Holds a finger on a canvas pixel of that screen, as the controls would report it. */
static void touch(Rig *rig, const TouchCalibration *screen, Point at, int ticks)
{
    Size canvas = cabinet_canvas_size(&rig->cabinet);
    Point reading = {between(at.x, canvas.width, screen->left, screen->right),
                     between(at.y, canvas.height, screen->top, screen->bottom)};
    reading = screen->swap_axes ? (Point){reading.y, reading.x} : reading;
    Point seen = touch_calibration_apply(&cabinet_settings(&rig->cabinet)->touch, reading);
    rig->panel.pointer =
        (Pointer){.at = {seen.x * canvas.width / TOUCH_RANGE, seen.y * canvas.height / TOUCH_RANGE},
                  .moved = true,
                  .down = true,
                  .touched = true,
                  .uncalibrated = reading};
    rig_wait(rig, ticks);
    rig->panel.pointer.down = false;
    rig_wait(rig, 2);
}

static Rig *touch_cabinet(const char *pin)
{
    Rig *rig = rig_new(nullptr);
    rig->cabinet.facts.display.viewport = (Viewport){.pixels = {1920, 1080}};
    rig->cabinet.facts.controls = (ControlFacts){.device_count = 1, .kinds = {HAS_TOUCH}};
    snprintf(rig->cabinet.saved.lock.pin, PIN_LENGTH + 1, "%s", pin);
    return rig;
}

static void calibrate(Rig *rig, const TouchCalibration *screen, Point last)
{
    touch(rig, screen, (Point){150, 100}, ACCESS_ANYWHERE_TICKS + ACCESS_HOLD_TICKS + 10);
    assert_ptr_equal(MENU_TOP(VIEW_OF(&rig->cabinet))->page, &page_calibrate);
    for (int i = 0; i < TOUCH_TARGETS; i++)
        touch(rig, screen, touch_calibration_target(cabinet_canvas_size(&rig->cabinet), i), 3);
    touch(rig, screen, last, 3);
}

static void assert_calibrated_for(const Rig *rig, const TouchCalibration *screen)
{
    const TouchCalibration *saved = &rig->disk.preferences.effective.touch;
    assert_int_equal(saved->swap_axes, screen->swap_axes);
    assert_in_range(abs(saved->left - screen->left) + abs(saved->right - screen->right) +
                        abs(saved->top - screen->top) + abs(saved->bottom - screen->bottom),
                    0, 16);
}

static const Point middle = {192, 108};
static const TouchCalibration right = {false, 0, 1000, 0, 1000};

static void a_long_hold_anywhere_calibrates_any_wrong_screen(void **state)
{
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Rig *rig = touch_cabinet("");
        calibrate(rig, &screens[i], middle);
        assert_calibrated_for(rig, &screens[i]);
        free(rig);
    }
}

static void behind_a_pin_it_is_kept_only_once_the_pin_is_typed_with_it(void **state)
{
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Rig *rig = touch_cabinet("1111");
        calibrate(rig, &screens[i], middle);
        assert_calibrated_for(rig, &right);
        Point one = rect_centre(keypad_key_rect(VIEW_OF(&rig->cabinet), &pin_keypad, (Point){}));
        for (int digit = 0; digit < PIN_LENGTH; digit++)
            touch(rig, &screens[i], one, 3);
        assert_int_equal(rig->cabinet.screen, SCREEN_OPERATOR);
        assert_calibrated_for(rig, &screens[i]);
        free(rig);
    }
}

static void a_visitor_who_has_no_pin_changes_nothing(void **state)
{
    Rig *rig = touch_cabinet("1111");
    calibrate(rig, &screens[0], middle);
    rig_press(rig, CONTROL_TEST);
    assert_int_equal(rig->cabinet.screen, SCREEN_OPERATOR);
    assert_calibrated_for(rig, &right);
    free(rig);
}

static void a_missed_last_target_changes_nothing(void **state)
{
    Rig *rig = touch_cabinet("");
    calibrate(rig, &screens[0], (Point){60, 108});
    rig_wait(rig, 20 * TICKS_PER_SECOND);
    assert_ptr_equal(MENU_TOP(VIEW_OF(&rig->cabinet))->page, &page_main);
    assert_calibrated_for(rig, &right);
    free(rig);
}

static void help_on_a_touch_cabinet_speaks_of_no_buttons(void **state)
{
    Hand hand = {touch_cabinet(""), METHOD_FINGER};
    touch(hand.rig, &right, (Point){5, 5}, ACCESS_HOLD_TICKS);
    static const char *const ways[] = {"PIN", "Back/Settings/Controls/Forget the set-up",
                                       "No, go back/Back/Pricing/Free play"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        hand_choose(hand, ways[i]);
        Rows rows;
        rows_list(VIEW_OF(&hand.rig->cabinet), &rows);
        assert_true(strstr(rows.note, "corner") || strstr(rows.note, "finger"));
        assert_null(strstr(rows.note, "buttons"));
    }
    free(hand.rig);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_hold_anywhere_calibrates_any_wrong_screen),
        cmocka_unit_test(behind_a_pin_it_is_kept_only_once_the_pin_is_typed_with_it),
        cmocka_unit_test(a_visitor_who_has_no_pin_changes_nothing),
        cmocka_unit_test(a_missed_last_target_changes_nothing),
        cmocka_unit_test(help_on_a_touch_cabinet_speaks_of_no_buttons),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
