#include <locale.h>
#include <string.h>

#include "base/hash.h"
#include "gfx/logo.h"
#include "gfx/particles.h"
#include "gfx/theme.h"
#include "support/unit.h"

static Picture picture;
static const TextStyle white = {.colour = 0xffffff};

static Canvas blank(int width, int height)
{
    memset(&picture, 0, sizeof picture);
    return picture_canvas(&picture, (Size){width, height});
}

static int painted(Canvas canvas)
{
    int count = 0;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++)
            count += canvas_row(canvas, y)[x] != 0;
    }
    return count;
}

static Hash look_of(const char *text)
{
    Canvas canvas = picture_canvas(&picture, (Size){32, 16});
    canvas_fill(canvas, canvas_bounds(canvas), 0);
    text_draw(canvas, (Point){2, 4}, white, text);
    return hash_bytes(HASH_START, canvas.pixels, sizeof(Colour) * 32 * 16);
}

static void nothing_is_drawn_outside_a_canvas(void **state)
{
    static const Palette palette = {{['r'] = 0xff0000}};
    const Sprite sprite = SPRITE(&palette, "rrr", "r.r");
    const LogoStyle logo = {{1, 2, 3, 4}, &sprite};
    Canvas whole = blank(120, 120);
    Canvas inner = canvas_part(whole, (Rect){40, 40, 40, 40});
    Rng rng = {1};
    for (int i = 0; i < 100; i++) {
        Point at = {rng_between(&rng, -50, 60), 0};
        at.y = rng_between(&rng, -50, 60);
        Rect rect = {at.x, at.y, 37, 29};
        canvas_tint(inner, rect, 0xffffff, 200);
        canvas_frame(inner, rect, 1);
        canvas_line(inner, at, (Point){at.y, 50}, 1);
        canvas_disc(inner, at, 20, 0xffffff, OPAQUE);
        theme_box(inner, rect, THEME_DUSK);
        sprite_draw(inner, at, &sprite, (SpriteStyle){.scale = i % 3, .mirror = i % 2});
        text_draw(inner, at, (TextStyle){i % 2, 1, i % 3, i % 4, true}, "Éç12");
        logo_draw(inner, rect, "Two Words", &logo, 0);
    }
    assert_true(painted(inner) > 1000);
    assert_int_equal(painted(whole), painted(inner));
}

static void tinting_equals_mixing_each_pixel(void **state)
{
    Canvas canvas = blank(11, 1);
    for (int amount = 0; amount <= OPAQUE; amount++) {
        for (int x = 0; x < canvas.width; x++)
            canvas.pixels[x] = hash_noise_at(x, amount) >> 8;
        canvas_tint(canvas, canvas_bounds(canvas), 0xff8001, amount);
        for (int x = 0; x < canvas.width; x++)
            assert_int_equal(canvas.pixels[x],
                             colour_mix(hash_noise_at(x, amount) >> 8, 0xff8001, amount));
    }
}

static void fills_and_discs_cover_exactly_their_pixels_once(void **state)
{
    for (int size = 0; size < 80; size++) {
        Canvas canvas = blank(90, 90);
        canvas_fill(canvas, (Rect){3, 2, size, 2}, 1);
        assert_int_equal(painted(canvas), 2 * size);
        assert_int_equal(painted(canvas_part(canvas, (Rect){3, 2, size, 2})), 2 * size);

        int radius = size / 2;
        canvas = blank(90, 90);
        canvas_disc(canvas, (Point){45, 45}, radius, 0x808080, OPAQUE / 2);
        for (int i = 0; i < 90 * 90; i++) {
            int across = abs(i % 90 - 45), down = abs(i / 90 - 45);
            bool inside = down <= radius && across <= disc_half_width(radius, down);
            assert_int_equal(canvas.pixels[i], inside ? 0x404040 : 0);
        }
    }
}

/* Whatever is wholly on the canvas takes a quicker path, which must give the same pixels. */
static void clipping_changes_nothing_that_is_still_visible(void **state)
{
    static const Palette palette = {{['r'] = 0xff0000, ['g'] = 0x00ff00}};
    const Sprite sprite = SPRITE(&palette, "rrg", "r.", ".gg");
    for (int i = 0; i < 8; i++) {
        Canvas canvas = blank(200, 200);
        for (int cut = 0; cut < 2; cut++) {
            Canvas part = canvas_part(canvas, (Rect){0, 100 * cut + 4 * cut, 200, 90});
            TextStyle style = {.font = i & 1, .colour = 1, .scale = i & 2, .outline = i & 4};
            text_draw(part, (Point){20, 3 - 4 * cut}, style, "Ag,9");
            sprite_draw(part, (Point){5, 3 - 4 * cut}, &sprite, (SpriteStyle){.mirror = i & 1});
        }
        assert_true(painted(canvas) > 50);
        assert_memory_equal(canvas_row(canvas, 4), canvas_row(canvas, 104),
                            sizeof(Colour) * 200 * 50);
    }
}

static bool casts_shadow(const Lettering *lettering, int x, int y)
{
    bool near = false;
    for (int from = max_int(0, y - 2 - lettering->height / 16); from <= y + 1; from++)
        for (int across = max_int(0, x - 1); across <= x + 1; across++)
            near |= from < lettering->height && across < lettering->width &&
                    lettering_covers(lettering, across, from);
    return near;
}

static void lettering_is_coloured_where_covered_and_shadowed_round_that(void **state)
{
    static Lettering lettering;
    const Colour bands[LETTERING_BANDS] = {0xff0000, 0xff0000, 0xff0000, 0xff0000};
    const char *text = "QUICK, BROWN FOX 0123456789 JUMPS OVER THE LAZY DOG AGAIN";
    for (int i = 0; i < 40; i++) {
        memset(&lettering, 0xff, sizeof lettering);
        lettering_set(&lettering, text, i < 35 ? 1 + i / 5 : (int)strlen(text), 1 + i % 5);
        Canvas canvas = blank(410, 70);
        lettering_draw(&lettering, canvas, (Point){4, 4}, bands, 40);
        for (int y = -4; y < canvas.height - 4; y++) {
            for (int x = -4; x < canvas.width - 4; x++) {
                Colour colour = canvas_row(canvas, y + 4)[x + 4];
                Rect area = {0, 0, lettering.width, lettering.height};
                if (rect_contains(area, (Point){x, y}) && lettering_covers(&lettering, x, y))
                    assert_true(colour >> 16 > 0x80);
                else
                    assert_int_equal(colour, casts_shadow(&lettering, x, y) ? THEME_INK : 0);
            }
        }
    }
}

static void a_canvas_takes_the_shape_of_any_display_within_its_limits(void **state)
{
    Size wide = canvas_size_for((Size){1920, 1080}, (Size){320, 216});
    Size tube = canvas_size_for((Size){4, 3}, (Size){320, 216});
    Size ribbon = canvas_size_for((Size){100, 4000}, (Size){400, 225});
    assert_memory_equal(&wide, (&(Size){384, 216}), sizeof wide);
    assert_memory_equal(&tube, (&(Size){320, 240}), sizeof tube);
    assert_memory_equal(&ribbon, (&(Size){400, CANVAS_MAX_SIDE}), sizeof ribbon);
}

static void every_glyph_is_a_rectangle(void **state)
{
    for (wchar_t character = ' '; character < 0x2600; character++) {
        for (Font font = FONT_SMALL; font <= FONT_DISPLAY; font++) {
            Shape shape = font_glyph(font, character).shape;
            assert_true(!shape ||
                        (int)strlen(shape) < SHAPE_MAX_ROWS * (font_shape_width(shape) + 1));
            for (const char *row = shape; row;
                 row = strchr(row, ' ') ? strchr(row, ' ') + 1 : nullptr)
                assert_int_equal(font_shape_width(row), font_shape_width(shape));
        }
    }
}

static void no_latin_letter_is_missing(void **state)
{
    Shape missing = font_glyph(FONT_SMALL, L'漢').shape;
    for (wchar_t character = ' '; character <= 0x17f;
         character = character == '~' ? 0xc0 : character + 1) {
        Shape shape = font_glyph(FONT_SMALL, character).shape;
        assert_ptr_not_equal(shape, missing);
        assert_true(character == ' ' || strchr(shape, '#'));
    }
}

static void accents_show_however_they_were_typed(void **state)
{
    assert_int_not_equal(look_of("é"), look_of("e"));
    assert_int_not_equal(look_of("é"), look_of("è"));
    assert_int_equal(look_of("és"), look_of("e\xcc\x81s"));
    assert_int_equal(look_of("a\xff"), look_of("a?"));
}

static void wrapping_keeps_every_letter_inside_the_box(void **state)
{
    const char *text = "Short words, then /a/path/that/is/longer/than/a/line\nand more";
    Canvas canvas = blank(400, 100);
    text_draw(canvas, (Point){0, 0}, white,
              "Short words, then /a/path/that/is/longer/than/a/line and more");
    int unwrapped = painted(canvas);
    canvas = blank(400, 100);
    int height = text_wrap(canvas, (Rect){0, 0, 70, 100}, white, text);
    assert_int_equal(painted(canvas_part(canvas, (Rect){0, 0, 70, height})), unwrapped);
    assert_in_range(height, 5 * SMALL_LINE, 7 * SMALL_LINE);
}

static void scores_are_marked_in_thousands(void **state)
{
    assert_string_equal(theme_score(0).text, "0");
    assert_string_equal(theme_score(999).text, "999");
    assert_string_equal(theme_score(1000).text, "1,000");
    assert_string_equal(theme_score(UINT32_MAX).text, "4,294,967,295");
}

static void particles_and_captions_show_and_then_go(void **state)
{
    static Particles particles;
    particles_spray(&particles,
                    (Spray){{30, 30, 4, 4}, 2 * MAX_PARTICLES, 0xffffff, FIXED(0.5), .ticks = 30});
    particles_caption(&particles, (Point){-90, 30}, FONT_SMALL, 0xffffff, "+%d", 50);
    particles_draw(&particles, blank(64, 64), (Point){0, 0});
    assert_true(painted(picture_canvas(&picture, picture.size)) > 16 + 30);
    for (int tick = 0; tick < 60; tick++)
        particles_tick(&particles, 0);
    particles_draw(&particles, blank(64, 64), (Point){0, 0});
    assert_int_equal(painted(picture_canvas(&picture, picture.size)), 0);
}

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_drawn_outside_a_canvas),
        cmocka_unit_test(tinting_equals_mixing_each_pixel),
        cmocka_unit_test(fills_and_discs_cover_exactly_their_pixels_once),
        cmocka_unit_test(clipping_changes_nothing_that_is_still_visible),
        cmocka_unit_test(lettering_is_coloured_where_covered_and_shadowed_round_that),
        cmocka_unit_test(a_canvas_takes_the_shape_of_any_display_within_its_limits),
        cmocka_unit_test(every_glyph_is_a_rectangle),
        cmocka_unit_test(no_latin_letter_is_missing),
        cmocka_unit_test(accents_show_however_they_were_typed),
        cmocka_unit_test(wrapping_keeps_every_letter_inside_the_box),
        cmocka_unit_test(scores_are_marked_in_thousands),
        cmocka_unit_test(particles_and_captions_show_and_then_go),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
