#include <math.h>

#include "games/sandtris/colours.h"
#include "gfx/theme.h"
#include "support/unit.h"

typedef double Matrix[3][3];

/* On linear RGB: Machado, Oliveira and Fernandes (2009), at full severity. */
static const Matrix visions[] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    /* Protanopia, deuteranopia and tritanopia. */
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
    {{1.255528, -0.076749, -0.178779},
     {-0.078411, 0.930809, 0.147602},
     {0.004733, 0.691367, 0.303900}},
};

/* From linear sRGB to XYZ, each as a share of D65 white's. */
static const Matrix to_xyz = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

typedef struct {
    double lightness, a, b;
} Lab;

static void transform(const Matrix matrix, double v[3])
{
    const double in[3] = {v[0], v[1], v[2]};
    for (int row = 0; row < 3; row++)
        v[row] = fmin(
            1, fmax(0, matrix[row][0] * in[0] + matrix[row][1] * in[1] + matrix[row][2] * in[2]));
}

static Lab as_seen(Colour colour, const Matrix vision)
{
    double v[3];
    for (int i = 0; i < 3; i++) {
        double coded = (colour >> (16 - 8 * i) & 0xff) / 255.0;
        v[i] = coded <= 0.04045 ? coded / 12.92 : pow((coded + 0.055) / 1.055, 2.4);
    }
    transform(vision, v);
    transform(to_xyz, v);
    for (int i = 0; i < 3; i++)
        v[i] = v[i] > 0.008856 ? cbrt(v[i]) : 7.787 * v[i] + 16.0 / 116;
    return (Lab){116 * v[1] - 16, 500 * (v[0] - v[1]), 200 * (v[1] - v[2])};
}

/* CIE 1976; about 2.3 is just noticeable. */
static int difference(Colour first, Colour second, const Matrix vision)
{
    Lab a = as_seen(first, vision);
    Lab b = as_seen(second, vision);
    return (int)hypot(a.lightness - b.lightness, hypot(a.a - b.a, a.b - b.b));
}

static void the_simulation_confuses_red_with_green(void **state)
{
    assert_true(difference(0xc04030, 0x608020, visions[0]) > 60);
    assert_true(difference(0xc04030, 0x608020, visions[2]) < 10);
}

static void colours_stay_apart_under_every_deficiency(void **state)
{
    for (int vision = 0; vision < COUNT_OF(visions); vision++)
        for (int colour = 1; colour <= GRAIN_GREY; colour++)
            for (int other = 0; other < colour; other++) {
                Colour against = other ? sandtris_colour(other) : THEME_NIGHT;
                assert_in_range(difference(sandtris_colour(colour), against, visions[vision]), 25,
                                200);
            }
}

static void colours_differ_in_brightness(void **state)
{
    for (int colour = 1; colour <= GRAIN_GREY; colour++)
        for (int other = 1; other < colour; other++)
            assert_true(fabs(as_seen(sandtris_colour(colour), visions[0]).lightness -
                             as_seen(sandtris_colour(other), visions[0]).lightness) > 8);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulation_confuses_red_with_green),
        cmocka_unit_test(colours_stay_apart_under_every_deficiency),
        cmocka_unit_test(colours_differ_in_brightness),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
