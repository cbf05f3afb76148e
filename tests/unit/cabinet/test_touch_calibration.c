/* Touch screens that are wrong in every way, on pictures that are turned in every way. */
#include "base/maths.h"
#include "cabinet/touch_calibration.h"
#include "support/unit.h"

constexpr Size SCREEN = {800, 480};
constexpr TouchCalibration UNCHANGED = {false, 0, 1000, 0, 1000};

static int read_axis(int pixel, int pixels, int first_edge, int last_edge)
{
    double share = (pixel + 0.5) / pixels;
    return (int)((first_edge + share * (last_edge - first_edge)) * TOUCH_RANGE / 1000);
}

/* Gives what a screen with that fault reads for a finger on that pixel. */
static Point read_pixel(const TouchCalibration *fault, Point pixel)
{
    Point at = {read_axis(pixel.x, SCREEN.width, fault->left, fault->right),
                read_axis(pixel.y, SCREEN.height, fault->top, fault->bottom)};
    return fault->swap_axes ? (Point){at.y, at.x} : at;
}

static Point pixel_showing(const Viewport *viewport, Size canvas, Point wanted)
{
    for (int i = 0; i < SCREEN.width * SCREEN.height; i++) {
        Point pixel = {i % SCREEN.width, i / SCREEN.width};
        Point at = viewport_to_canvas(viewport, canvas, pixel);
        if (at.x == wanted.x && at.y == wanted.y)
            return pixel;
    }
    fail();
    return (Point){};
}

static void assert_corrects(const TouchCalibration *solved, const TouchCalibration *fault)
{
    static const Point pixels[] = {{0, 0}, {799, 0}, {400, 240}, {100, 479}};
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        Point at = touch_calibration_apply(solved, read_pixel(fault, pixels[i]));
        assert_true(abs(at.x * SCREEN.width / TOUCH_RANGE - pixels[i].x) <= 3);
        assert_true(abs(at.y * SCREEN.height / TOUCH_RANGE - pixels[i].y) <= 3);
    }
}

static void three_touches_correct_any_fault_under_any_rotation(void **state)
{
    static const TouchCalibration faults[] = {{false, 0, 1000, 0, 1000}, {false, 1000, 0, 0, 1000},
                                              {true, 0, 1000, 0, 1000},  {true, 950, 60, 900, 120},
                                              {false, 0, 250, 250, 0},   {true, 300, 700, 480, 20}};
    for (int turn = 0; turn < 8; turn++) {
        Viewport viewport = {SCREEN, .rotation = turn % 4 * 90, .mirror = turn / 4, .overscan = 5};
        Size canvas = viewport_turn(&viewport, (Size){320, 216});
        Point pixels[TOUCH_TARGETS], readings[TOUCH_TARGETS];
        for (int i = 0; i < TOUCH_TARGETS; i++)
            pixels[i] = pixel_showing(&viewport, canvas, touch_calibration_target(canvas, i));
        for (const TouchCalibration *fault = faults; fault < faults + COUNT_OF(faults); fault++) {
            for (int i = 0; i < TOUCH_TARGETS; i++)
                readings[i] = read_pixel(fault, pixels[i]);
            TouchCalibration solved;
            assert_true(touch_calibration_solve(&solved, &viewport, canvas, readings));
            assert_corrects(&solved, fault);
        }
    }
}

static void touches_that_miss_the_targets_change_nothing(void **state)
{
    static const Point misses[][TOUCH_TARGETS] = {
        {{9000, 9000}, {9000, 9000}, {9000, 9000}},     /* one place */
        {{4000, 4000}, {16000, 4000}, {28000, 4000}},   /* a line */
        {{4000, 4000}, {28000, 28000}, {28000, 4000}}}; /* the wrong order */
    TouchCalibration calibration = UNCHANGED;
    for (int i = 0; i < COUNT_OF(misses); i++)
        assert_false(touch_calibration_solve(&calibration, &(Viewport){.pixels = SCREEN},
                                             (Size){320, 216}, misses[i]));
    assert_corrects(&calibration, &UNCHANGED);
}

static void two_equal_edges_leave_that_axis_as_it_reads(void **state)
{
    Point at =
        touch_calibration_apply(&(TouchCalibration){false, 500, 500, 1000, 0}, (Point){7, 0});
    assert_int_equal(at.x, 7);
    assert_int_equal(at.y, TOUCH_RANGE - 1);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_touches_correct_any_fault_under_any_rotation),
        cmocka_unit_test(touches_that_miss_the_targets_change_nothing),
        cmocka_unit_test(two_equal_edges_leave_that_axis_as_it_reads),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
