#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "gfx/scaler.h"
#include "support/unit.h"

constexpr int UNTOUCHED = 0x5a5a5a5a;
constexpr int PADDING = 3;

static ScalerMemory memory;
static Picture picture;

static Canvas new_buffer(Size size)
{
    size_t bytes = (size_t)(size.width + PADDING) * size.height * sizeof(Colour);
    Colour *pixels = memset(malloc(bytes), UNTOUCHED & 0xff, bytes);
    memory.viewport = (Viewport){};
    return (Canvas){pixels, size.width, size.height, size.width + PADDING};
}

static Canvas noise(Size size, Rng *rng)
{
    Canvas canvas = picture_canvas(&picture, size);
    for (int i = 0; i < size.width * size.height; i++)
        canvas.pixels[i] = rng_next(rng) >> 8;
    return canvas;
}

static int count_other_than(Canvas buffer, Colour colour)
{
    int count = 0;
    for (int y = 0; y < buffer.height; y++)
        for (int x = 0; x < buffer.width; x++)
            count += canvas_row(buffer, y)[x] != colour;
    return count;
}

/* The plain reference: undoes one quarter turn at a time, and then the mirror. */
static Colour turned_pixel(Canvas source, const Viewport *viewport, Size turned, Point at)
{
    for (int turn = 0; turn < viewport->rotation; turn += 90) {
        at = (Point){at.y, turned.width - 1 - at.x};
        turned = (Size){turned.height, turned.width};
    }
    return canvas_row(source, at.y)[viewport->mirror ? source.width - 1 - at.x : at.x];
}

/* The source pixels along one axis that make up a screen pixel: first and count. */
static Point sources_of(int pixel, int pixels, int cells)
{
    if (pixels >= cells)
        return (Point){(2 * pixel + 1) * cells / (2 * pixels), 1};
    Point range = {0, 0};
    for (int cell = cells - 1; cell >= 0; cell--)
        if ((2 * cell + 1) * pixels / (2 * cells) == pixel)
            range = (Point){cell, range.y + 1};
    return range;
}

static void assert_pixel(Colour got, Canvas source, const Viewport *viewport, Point xs, Point ys)
{
    Size turned = viewport_turn(viewport, canvas_size(source));
    int count = xs.y * ys.y;
    assert_true(count > 0);
    int rounding = 2 * (xs.y + ys.y - 2);
    for (int shift = 0; shift < 24; shift += 8) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            Point at = {xs.x + i % xs.y, ys.x + i / xs.y};
            sum += (int)(turned_pixel(source, viewport, turned, at) >> shift & 0xff);
        }
        assert_true(abs((int)(got >> shift & 0xff) * count - sum) <= rounding * count);
    }
}

static void assert_shows(Canvas buffer, Canvas source, const Viewport *viewport)
{
    Rect target = viewport_target(viewport, canvas_size(source));
    Size turned = viewport_turn(viewport, canvas_size(source));
    for (int y = 0; y < buffer.height; y++) {
        for (int x = 0; x < buffer.stride; x++) {
            Colour got = canvas_row(buffer, y)[x];
            if (rect_contains(target, (Point){x, y}))
                assert_pixel(got, source, viewport,
                             sources_of(x - target.x, target.width, turned.width),
                             sources_of(y - target.y, target.height, turned.height));
            else
                assert_int_equal(got, x < buffer.width ? 0 : UNTOUCHED);
        }
    }
}

static Size random_size(Rng *rng, int limit)
{
    int width = rng_between(rng, 1, limit);
    return (Size){width, rng_between(rng, 1, limit)};
}

static Viewport random_viewport(Rng *rng, Size pixels)
{
    Viewport viewport = {.pixels = pixels};
    viewport.rotation = 90 * rng_below(rng, 4);
    viewport.mirror = rng_bit(rng);
    viewport.scaling = (Scaling)rng_below(rng, 3);
    viewport.overscan = rng_bit(rng) ? rng_below(rng, 11) : 0;
    viewport.aspect = rng_chance(rng, 25) ? (Size){4, 3} : (Size){0, 0};
    return viewport;
}

static void equals_the_reference_as_picture_size_and_settings_change(void **state)
{
    Rng rng = {1};
    for (int screen = 0; screen < 30; screen++) {
        Canvas buffer = new_buffer(random_size(&rng, 110));
        Viewport viewport = random_viewport(&rng, canvas_size(buffer));
        Canvas source = noise(random_size(&rng, 45), &rng);
        for (int frame = 0; frame < 10; frame++) {
            if (rng_chance(&rng, 20))
                viewport = random_viewport(&rng, canvas_size(buffer));
            if (rng_chance(&rng, 20))
                source = noise(random_size(&rng, 45), &rng);
            for (int dots = rng_below(&rng, 40); dots > 0; dots--)
                source.pixels[rng_below(&rng, source.width * source.height)] ^= 0x808080;
            scaler_draw(&memory, buffer, source, &viewport);
            assert_shows(buffer, source, &viewport);
        }
        free(buffer.pixels);
    }
}

static void the_widest_canvas_reaches_the_widest_screen(void **state)
{
    Rng rng = {2};
    Viewport viewport = {.pixels = {VIEWPORT_MAX_SIDE, 2}, .scaling = SCALING_STRETCH};
    Canvas buffer = new_buffer(viewport.pixels);
    for (int width = CANVAS_MAX_SIDE; width > 0; width -= CANVAS_MAX_SIDE - 1) {
        Canvas source = noise((Size){width, 2}, &rng);
        scaler_draw(&memory, buffer, source, &viewport);
        for (int x = 0; x < width; x += 16)
            source.pixels[x] ^= 1;
        scaler_draw(&memory, buffer, source, &viewport);
        assert_shows(buffer, source, &viewport);
    }
    free(buffer.pixels);
}

/* The buffer is spoilt between frames, so that anything read back from it would show too. */
static void writes_only_round_what_changed_and_borders_once(void **state)
{
    Rng rng = {3};
    Viewport viewport = {.pixels = {160, 90}};
    Canvas buffer = new_buffer(viewport.pixels);
    Canvas source = noise((Size){40, 30}, &rng);
    scaler_draw(&memory, buffer, source, &viewport);
    canvas_fill(buffer, canvas_bounds(buffer), UNTOUCHED);
    scaler_draw(&memory, buffer, source, &viewport);
    assert_int_equal(count_other_than(buffer, UNTOUCHED), 0);

    canvas_plot(source, 20, 10, 0x123456);
    scaler_draw(&memory, buffer, source, &viewport);
    /* Three columns lie in one cache line of 16 pixels, or in two. */
    assert_in_range(count_other_than(buffer, UNTOUCHED), 16 * 3, 2 * 16 * 3);
    assert_int_equal(canvas_row(buffer, 32)[20 + 62], 0x123456);
    free(buffer.pixels);
}

static void scanlines_darken_the_foot_of_each_line_where_there_is_room(void **state)
{
    Canvas source = picture_canvas(&picture, (Size){4, 4});
    canvas_fill(source, canvas_bounds(source), 0x808080);
    const int dark_rows[] = {0, 0, 1, 1, 1, 2, 2};
    for (int scale = 1; scale < COUNT_OF(dark_rows); scale++) {
        Viewport viewport = {.pixels = {4 * scale, 4 * scale}, .scanlines = true};
        Canvas buffer = new_buffer(viewport.pixels);
        scaler_draw(&memory, buffer, source, &viewport);
        for (int y = 0; y < buffer.height; y++)
            assert_int_equal(canvas_row(buffer, y)[1],
                             y % scale < scale - dark_rows[scale] ? 0x808080 : 0x505050);
        free(buffer.pixels);
    }
}

static void a_touch_lands_on_the_pixel_that_is_shown_there(void **state)
{
    Rng rng = {4};
    for (int round = 0; round < 40; round++) {
        Viewport viewport = random_viewport(&rng, (Size){97, 71});
        Canvas buffer = new_buffer(viewport.pixels);
        Canvas source = noise((Size){23, 14}, &rng);
        scaler_draw(&memory, buffer, source, &viewport);
        Rect target = viewport_target(&viewport, canvas_size(source));
        for (int x = -5; x < 102; x++) {
            Point touch = {x, rng_between(&rng, -5, 75)};
            Point at = viewport_to_canvas(&viewport, canvas_size(source), touch);
            int near_x = clamp_int(touch.x, target.x, target.x + target.width - 1);
            int near_y = clamp_int(touch.y, target.y, target.y + target.height - 1);
            assert_int_equal(canvas_row(source, at.y)[at.x], canvas_row(buffer, near_y)[near_x]);
        }
        free(buffer.pixels);
    }
}

static void pictures_keep_their_shape_on_any_screen(void **state)
{
    const struct {
        Viewport viewport;
        Size canvas;
        Rect target;
    } cases[] = {
        {{.pixels = {1920, 1080}}, {400, 225}, {0, 0, 1920, 1080}},
        {{.pixels = {1920, 1080}}, {320, 240}, {240, 0, 1440, 1080}},
        {{.pixels = {640, 480}}, {400, 225}, {0, 60, 640, 360}},
        {{.pixels = {1920, 1080}, .rotation = 90}, {225, 400}, {0, 0, 1920, 1080}},
        {{.pixels = {1920, 1080}, .overscan = 5}, {400, 225}, {96, 54, 1728, 972}},
        {{.pixels = {1920, 1080}, .scaling = SCALING_INTEGER}, {400, 225}, {160, 90, 1600, 900}},
        {{.pixels = {1199, 900}, .scaling = SCALING_INTEGER}, {400, 100}, {199, 350, 800, 200}},
        {{.pixels = {320, 240}, .scaling = SCALING_INTEGER}, {400, 225}, {0, 30, 320, 180}},
        {{.pixels = {640, 480}, .scaling = SCALING_STRETCH}, {400, 225}, {0, 0, 640, 480}},
        {{.pixels = {720, 240}, .aspect = {4, 3}}, {320, 240}, {0, 0, 720, 240}},
        {{.pixels = {720, 240}, .aspect = {4, 3}}, {400, 225}, {0, 30, 720, 180}},
        {{.pixels = {720, 288}, .aspect = {4, 3}, .scaling = SCALING_INTEGER},
         {320, 240},
         {60, 24, 600, 240}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rect target = viewport_target(&cases[i].viewport, cases[i].canvas);
        assert_memory_equal(&target, &cases[i].target, sizeof target);
    }
    Size tube = viewport_shape(&(Viewport){.pixels = {720, 240}, .aspect = {4, 3}, .rotation = 90});
    assert_int_equal(tube.width * 4, tube.height * 3);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_the_reference_as_picture_size_and_settings_change),
        cmocka_unit_test(the_widest_canvas_reaches_the_widest_screen),
        cmocka_unit_test(writes_only_round_what_changed_and_borders_once),
        cmocka_unit_test(scanlines_darken_the_foot_of_each_line_where_there_is_room),
        cmocka_unit_test(a_touch_lands_on_the_pixel_that_is_shown_there),
        cmocka_unit_test(pictures_keep_their_shape_on_any_screen),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
